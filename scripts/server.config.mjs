// Loading a thousand small modules took half of each command's time, so the build joins them.
// Packages stay in node_modules, and what is imported when first needed stays a file of its own.
import { defineConfig } from 'vite';
import { root } from './shell.mjs';

export default defineConfig({
  root,
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    emptyOutDir: true,
    sourcemap: true,
    rolldownOptions: {
      input: {
        program: 'cli/program.ts',
        'systemd-deputy': 'cli/operations/systemd-deputy.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js', sourcemapExcludeSources: true },
    },
  },
});
