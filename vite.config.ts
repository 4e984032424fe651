import { icons } from '@iconify-json/game-icons';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** `import path from 'game-icon:broadsword'` gives that icon's outline, and bundles no other. */
function gameIcons(): Plugin {
  const prefix = 'game-icon:';
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      const name = id.slice(prefix.length + 1);
      const outlines = [...(icons.icons[name]?.body.matchAll(/ d="([^"]+)"/g) ?? [])];
      if (outlines.length !== 1) this.error(`game-icons has no one-path icon "${name}"`);
      return `export default ${JSON.stringify(outlines[0]?.[1])};`;
    },
  };
}

const devServer = process.env.MUSTER_DEV_SERVER ?? 'http://127.0.0.1:3100';

export default defineConfig({
  root: 'client',
  base: './',
  plugins: [react(), gameIcons()],
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
  },
  server: { proxy: { '/api': devServer, '/socket.io': { target: devServer, ws: true } } },
});
