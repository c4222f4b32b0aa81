import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const root = import.meta.dirname;
const api = process.env['BALCAO_DEV_API'];

/** Whatever is not this app's source is the appliance's, so a new route needs no entry here. */
function appliancePaths(): string {
  const sources = [...readdirSync(root), ...readdirSync(join(root, 'public')), 'node_modules'];
  // The appliance serves the web chat, which has its own build.
  const own = sources.filter((name) => name !== 'widget').join('|');
  return `^/(?!$|[?@]|__|(${own})($|[/?]))`;
}

export default defineConfig({
  root,
  base: './',
  cacheDir: '../node_modules/.vite/web',
  plugins: [react()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The bundled libraries ask that their notices go wherever their code does.
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: { index: join(root, 'index.html'), sw: join(root, 'worker/sw.ts') },
      // The flow builder's library brings a directive that is only for React's compiler.
      onLog: (level, log, report) =>
        log.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : report(level, log),
      // A service worker keeps one address, and its folder is its scope.
      output: {
        entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js'),
      },
    },
    // The first chunk holds the desk too. A browser test keeps it within its gzipped budget.
    chunkSizeWarningLimit: 1300,
    // The CSP allows no `data:` fonts.
    assetsInlineLimit: 0,
    // Mantine picks the scheme by an attribute, which a lowered `light-dark()` would not follow.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
  server: { proxy: api ? { [appliancePaths()]: { target: api, ws: true } } : undefined },
});
