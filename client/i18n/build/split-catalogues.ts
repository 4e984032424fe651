import type { Plugin, Rolldown } from 'vite';
import { LANGUAGE_PLACEHOLDER } from '../languages.ts';
import { BUILT_LANGUAGES, projectPath, readEntries, usesMacros, type Entry } from './catalogues.ts';

/** A message's id in what a macro compiles to. */
const MACRO_ID = /((?:\$_i18n\._\(|\(Trans_, )[^{]*\{\s*id: ")([^"]+)/g;

export const catalogueOf = (script: string, language = LANGUAGE_PLACEHOLDER): string =>
  script.replace(/js$/, `${language}.js`);

/** The entry script and those that it imports, which all arrive with the page. */
function initialChunks(chunks: Rolldown.OutputChunk[]): Rolldown.OutputChunk[] {
  const initial = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of initial) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) initial.add(chunk);
  }
  return [...initial];
}

/**
 * Gives each script a catalogue of its own in each language, so that a page fetches only the text
 * that it can show. `compat/startup.js` loads the first, and `net/load-chunk.ts` the others.
 */
export function splitCatalogues(): Plugin {
  let entries: Entry[] = [];
  /** Lingui's ids are hashes, which do not compress. */
  let shortIds = new Map<string, string>();

  function messagesOf(moduleIds: string[], isFirst: boolean, language: string): string {
    const paths = new Set(moduleIds.map(projectPath));
    const messages = entries.flatMap((entry) =>
      entry.files.flatMap((file) => {
        const { id, english, context } = entry;
        // The server may send any key to any page. What has no macro brings its English along.
        const isNeeded = usesMacros(file)
          ? paths.has(file)
          : language !== 'en' && (context ? isFirst : paths.has(file));
        const key = usesMacros(file) ? shortIds.get(id) : (context ?? english);
        return isNeeded ? [[key, entry.compile(language)]] : [];
      }),
    );
    return JSON.stringify(Object.fromEntries(messages));
  }

  return {
    name: 'split-catalogues',
    apply: 'build',
    async buildStart() {
      entries = await readEntries();
      shortIds = new Map(entries.map(({ id }, index) => [id, `_${index.toString(36)}`]));
    },
    transform(code) {
      return code.replace(MACRO_ID, (_, before: string, id: string) => {
        const shortId = shortIds.get(id);
        if (!shortId) this.error('a message is new or changed; run `npm run translations`');
        return before + shortId;
      });
    },
    // A catalogue is named after its script, and browsers keep both for good.
    augmentChunkHash: ({ moduleIds, isEntry }) =>
      BUILT_LANGUAGES.map((language) => messagesOf(moduleIds, isEntry, language)).join(),
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const initial = initialChunks(chunks);
      for (const chunk of chunks.filter((each) => each.isEntry || !initial.includes(each))) {
        const moduleIds = (chunk.isEntry ? initial : [chunk]).flatMap((each) => each.moduleIds);
        const catalogues = BUILT_LANGUAGES.map((language) => ({
          fileName: catalogueOf(chunk.fileName, language),
          messages: messagesOf(moduleIds, chunk.isEntry, language),
        }));
        if (catalogues.every(({ messages }) => messages === '{}')) continue;
        for (const { fileName, messages } of catalogues) {
          const source = `Object.assign(translation.messages,${messages})`;
          this.emitFile({ type: 'asset', fileName, source });
        }
        if (!chunk.isEntry) chunk.viteMetadata?.importedAssets.add(catalogueOf(chunk.fileName));
      }
    },
  };
}
