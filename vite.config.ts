import { readFile } from 'node:fs/promises';
import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { CONTENT_POLICY } from './src/cli/content-policy.ts';

/** `import load from 'x.wasm?load'` gives the same `load()` in the page, the command and tests. */
function wasmLoader(): Plugin {
  return {
    name: 'wasm-loader',
    enforce: 'pre',
    async load(id, options) {
      if (!id.endsWith('.wasm?load')) return;
      const path = id.slice(0, -'?load'.length);
      if (options?.ssr) {
        const base64 = await readFile(path, 'base64');
        return `export default async () => Buffer.from('${base64}', 'base64');`;
      }
      return `import url from ${JSON.stringify(`${path}?url`)};
        export default async () => new Uint8Array(await (await fetch(url)).arrayBuffer());`;
    },
  };
}

/** The development server injects scripts and styles, so only the build has the policy. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />\n    $&`,
    ),
};

/** The page itself comes from the network whenever there is one, so a new release shows at once. */
const offline = VitePWA({
  manifest: false,
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,wasm}'],
    maximumFileSizeToCacheInBytes: 2 ** 23,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    directoryIndex: null,
    navigateFallback: null,
    runtimeCaching: [
      {
        urlPattern: ({ request }) => request.mode === 'navigate',
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: 'index.html' } },
      },
    ],
  },
});

/** Vite would turn top-level `const` into `var`, which halves the speed of the sampler's loops. */
const rolldownOptions = {
  output: { topLevelVar: false },
  // tree-sitter's loader has an `eval` for a feature that the grammar doesn't use.
  checks: { eval: false },
};

/** Safari runs a worker's entry a second time if a lazy chunk imports from it. */
const workerOptions = {
  ...rolldownOptions,
  preserveEntrySignatures: 'strict' as const,
  // The JPEG codec requires these only under Node.
  external: ['fs', 'path'],
};

/** gpu/ brings its own shaders, and three.js's would be a tenth of the first screen. */
const withoutStockShaders: Plugin = {
  name: 'without-stock-shaders',
  apply: 'build',
  config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
  load: (id) =>
    /three\/src\/renderers\/shaders\/Shader(Chunk|Lib)\/\w+\.glsl\.js$/.test(id)
      ? 'export const vertex = "", fragment = ""; export default "";'
      : undefined,
};

const page: ViteUserConfig = {
  base: './',
  plugins: [wasmLoader(), react(), withoutStockShaders, contentPolicy, offline],
  worker: { format: 'es', plugins: () => [wasmLoader()], rolldownOptions: workerOptions },
  build: {
    outDir: 'dist/page',
    chunkSizeWarningLimit: 1000,
    assetsInlineLimit: 0,
    rolldownOptions,
  },
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    server: { deps: { inline: [/\.wasm\?load$/] } },
  },
};

const command: ViteUserConfig = {
  plugins: [wasmLoader()],
  publicDir: false,
  ssr: { noExternal: true },
  // The JPEG codec's CommonJS loader reads this, and has no use for it once bundled.
  define: { __dirname: '"."' },
  build: { ssr: 'src/cli/texelscope.ts', outDir: 'dist/cli', target: 'node20', rolldownOptions },
};

/** Node 20 runs no TypeScript, so scripts such as the benchmark are bundled first. */
const script: ViteUserConfig = {
  plugins: [wasmLoader()],
  publicDir: false,
  logLevel: 'warn',
  build: { outDir: 'node_modules/.cache/scripts', emptyOutDir: false, rolldownOptions },
};

export default defineConfig(({ mode }) => ({ cli: command, script })[mode] ?? page);
