/** See `wasmLoader` in vite.config.ts. */
declare module '*.wasm?load' {
  export default function load(): Promise<Uint8Array<ArrayBuffer>>;
}
