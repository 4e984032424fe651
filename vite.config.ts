import { gzipSync } from 'node:zlib';
import globalData from '@csstools/postcss-global-data';
import { icons } from '@iconify-json/game-icons';
import customMedia from 'postcss-custom-media';
import { optimize } from 'svgo';
import { defineConfig, type Plugin } from 'vite';
import { TARGETS } from './client/compat/browsers.ts';
import { containerFallbacks } from './client/compat/build/container-fallbacks.ts';
import { cssFallbacks } from './client/compat/build/css-fallbacks.ts';
import { inlineClassNames } from './client/compat/build/css-modules.ts';
import { retryImports } from './client/compat/build/retry-imports.ts';
import { startup, workerStartup } from './client/compat/build/startup.ts';
import { reactWithMacros } from './client/i18n/build/macros.ts';
import { splitCatalogues } from './client/i18n/build/split-catalogues.ts';

/** To a tenth of the 512 units that an icon is wide, which no screen shows the loss of. */
const rounded = (body: string): string =>
  optimize(`<svg>${body}</svg>`, {
    plugins: [{ name: 'convertPathData', params: { floatPrecision: 1 } }],
  }).data;

/** `import path from 'game-icon:broadsword'` gives that icon's outline, and bundles no other. */
function gameIcons(): Plugin {
  const prefix = 'game-icon:';
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      const name = id.slice(prefix.length + 1);
      const outlines = [...rounded(icons.icons[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)];
      if (outlines.length !== 1) this.error(`game-icons has no one-path icon "${name}"`);
      return `export default ${JSON.stringify(outlines[0]?.[1])};`;
    },
  };
}

/** So that a crowd which opens one link does not have the same script compressed for each of them. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const [name, file] of Object.entries(bundle)) {
          if (!/\.(js|css)$/.test(name)) continue;
          const source = gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 });
          this.emitFile({ type: 'asset', fileName: `${name}.gz`, source });
        }
      },
    },
  };
}

const devServer = process.env.MUSTER_DEV_SERVER ?? 'http://127.0.0.1:3100';

export default defineConfig(({ command }) => ({
  root: 'client',
  base: './',
  plugins: [
    reactWithMacros(command === 'build' ? 'id-only' : 'all'),
    splitCatalogues(),
    gameIcons(),
    inlineClassNames(),
    startup(),
    retryImports(),
    precompress(),
  ],
  css: {
    // Short names keep the first page's script within its budget.
    modules: {
      generateScopedName:
        command === 'build' ? '[hash:base64:5]' : '[name]_[local]_[hash:base64:3]',
    },
    postcss: {
      plugins: [
        globalData({ files: ['client/ui/breakpoints.css'] }),
        customMedia(),
        containerFallbacks,
        cssFallbacks,
      ],
    },
  },
  worker: { plugins: () => [workerStartup()] },
  build: {
    target: TARGETS,
    outDir: '../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    // It warns whenever plugins take most of a build, as compiling the macros does.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: { proxy: { '/api': devServer, '/socket.io': { target: devServer, ws: true } } },
}));
