import { gzipSync } from 'node:zlib';
import globalData from '@csstools/postcss-global-data';
import { gzipAsync } from '@gfx/zopfli';
import { icons } from '@iconify-json/game-icons';
import customMedia from 'postcss-custom-media';
import { optimize } from 'svgo';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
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

/** Zopfli's files are 4% smaller than zlib's, but it takes a tenth of a second for even the least. */
const gzip = async (content: Buffer): Promise<Uint8Array> =>
  content.length > 40_000
    ? gzipAsync(content, { numiterations: 1 })
    : gzipSync(content, { level: 9 });

/** So that a crowd which opens one link does not have the same script compressed for each of them. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        for (const [name, file] of Object.entries(bundle)) {
          if (!/\.(js|css)$/.test(name)) continue;
          const source = await gzip(Buffer.from(file.type === 'chunk' ? file.code : file.source));
          this.emitFile({ type: 'asset', fileName: `${name}.gz`, source });
        }
      },
    },
  };
}

/**
 * Left alone, the bundler makes fifty small files of an Armies match, which compress badly and each
 * cost a request. A group takes the modules that it names and all that they import, in this order.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  // What other games share with Armies, so that they need not fetch it.
  {
    name: 'art',
    test: /client.(art.|games.(Lineup|Result|Round|use-)|ui.(easing|use-(stable|canvas|is-on)))|dice-six/,
  },
  { name: 'armies', test: /games.armies.views/ },
];

/** That check warns whenever plugins take most of a build, as they do here. */
const checks = { bundlerTimings: false };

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
  worker: { plugins: () => [workerStartup()], rolldownOptions: { checks } },
  build: {
    target: TARGETS,
    outDir: '../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      checks,
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
  server: { proxy: { '/api': devServer, '/socket.io': { target: devServer, ws: true } } },
}));
