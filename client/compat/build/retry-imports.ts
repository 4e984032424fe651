import type { Plugin, Rolldown } from 'vite';

const VITE_HELPER = '\0vite/preload-helper.js';

/** Replaces the function that Vite wraps around each `import()` with `loadChunk`, which retries. */
export function retryImports(): Plugin {
  let files: Rolldown.OutputBundle = {};
  const scriptsOf = (fileName: string): string[] => {
    const file = files[fileName];
    const assets = file?.type === 'chunk' ? file.viteMetadata?.importedAssets : undefined;
    return [...(assets ?? [])].filter((asset) => asset.endsWith('.js'));
  };
  return {
    name: 'retry-imports',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // Vite leaves out workers, catalogues, and the imported file itself when it needs no other.
          resolveDependencies: (fileName, needed, { hostType }) =>
            hostType === 'html'
              ? needed
              : [...new Set([fileName, ...needed])].flatMap((name) => [name, ...scriptsOf(name)]),
        },
      },
    }),
    load: (id) =>
      id === VITE_HELPER
        ? "export { loadChunk as __vitePreload } from '/net/load-chunk.ts';"
        : null,
    generateBundle(_options, bundle) {
      files = bundle;
    },
  };
}
