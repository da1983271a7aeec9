/**
 * The page may load and send nothing beyond its own origin. The build writes this into the page,
 * and the server sends it too, since only a header reaches the workers.
 */
export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  // An embed in a sandboxed frame starts its workers through a blob.
  "worker-src 'self' blob:",
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
