import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { CatalogType } from '@lingui/conf';
import { formatter } from '@lingui/format-po';
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { LANGUAGES } from '../../../shared/protocol/enums.ts';
import { PSEUDO_LANGUAGE } from '../languages.ts';
import { pseudoTranslate } from './pseudo.ts';

export const CATALOGUE_FOLDER = 'client/i18n/catalogues';
export const BUILT_LANGUAGES = [...LANGUAGES, PSEUDO_LANGUAGE];

/** Without line numbers, a change to the code alone changes no catalogue. */
export const po = formatter({ lineNumbers: false, printPlaceholdersInComments: false });

/** As a catalogue names a file. The project's commands all run in its root. */
export const projectPath = (file: string): string => relative('.', file).replaceAll(sep, '/');

/** Other code calls `message` or `translatable`, since it also runs where there is no Lingui. */
export const usesMacros = (path: string): boolean => /^client\/(?!compat\/)/.test(path);

export async function readCatalogue(locale: string): Promise<CatalogType> {
  const filename = `${CATALOGUE_FOLDER}/${locale}.po`;
  return po.parse(readFileSync(filename, 'utf8'), { locale, sourceLocale: 'en', filename });
}

export interface Entry {
  id: string;
  english: string;
  context?: string;
  files: string[];
  /** English stands in for a missing translation, so that a half-done language can be tried. */
  compile(language: string): CompiledMessage;
}

export async function readEntries(): Promise<Entry[]> {
  const catalogues = new Map<string, CatalogType>();
  for (const language of LANGUAGES) catalogues.set(language, await readCatalogue(language));
  return Object.entries(catalogues.get('en') ?? {}).map(([id, entry]) => {
    const { message: english = '', origin = [] } = entry;
    // The parser gives null for none, whatever its types say.
    const context = entry.context || undefined;
    const compile = (language: string): CompiledMessage =>
      language === PSEUDO_LANGUAGE
        ? pseudoTranslate(compileMessageOrThrow(english))
        : compileMessageOrThrow(catalogues.get(language)?.[id]?.translation || english);
    return { id, english, context, files: origin.map(([file]) => file), compile };
  });
}
