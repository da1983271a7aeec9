import { readFile } from 'node:fs/promises';
import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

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

const page: ViteUserConfig = {
  base: './',
  plugins: [wasmLoader(), react()],
  worker: { format: 'es', plugins: () => [wasmLoader()] },
  build: { outDir: 'dist/page', chunkSizeWarningLimit: 1000 },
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
  build: { ssr: 'src/cli/texelscope.ts', outDir: 'dist/cli', target: 'node20' },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? command : page));
