import type { CatalogType } from '@lingui/conf';
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';

type Cases = Record<string, unknown>;

interface Placeholder {
  name: string;
  type?: string;
  cases: Cases;
}

const TAG = /<\/?\d+\/?>/g;
/** The counts that a page shows. Some languages have further plural forms for fractions. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

const branchesOf = (cases: Cases): CompiledMessage[] =>
  Object.values(cases).filter((branch): branch is CompiledMessage => Array.isArray(branch));

function placeholdersIn(message: CompiledMessage): Placeholder[] {
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type, format] = token;
    const cases = typeof format === 'object' ? (format as Cases) : {};
    return [{ name, type, cases }, ...branchesOf(cases).flatMap(placeholdersIn)];
  });
}

const unique = (names: string[]): string => [...new Set(names)].sort().join(' ') || 'none';

function areNested(text: string): boolean {
  const pair = /<(\d+)>[^<]*<\/\1>|<\d+\/>/;
  return pair.test(text) ? areNested(text.replace(pair, '')) : !text.match(TAG);
}

function neededCases({ type, cases }: Placeholder, language: string): string[] {
  if (type !== 'plural' && type !== 'selectordinal') return type === 'select' ? ['other'] : [];
  const rules = new Intl.PluralRules(language, {
    type: type === 'plural' ? 'cardinal' : 'ordinal',
  });
  const counts = COUNTS.filter((count) => !(count in cases));
  return ['other', ...counts.map((count) => rules.select(count))];
}

/** Why a translation would not show all that its English does, or null. */
export function problemOf(english: string, translation: string, language: string): string | null {
  if (translation.trim() === '') return 'it is not translated';
  let placeholders: Placeholder[];
  try {
    placeholders = placeholdersIn(compileMessageOrThrow(translation));
  } catch (error) {
    return `it is not valid ICU: ${String(error).split('\n')[0] ?? ''}`;
  }
  const original = placeholdersIn(compileMessageOrThrow(english));
  const [wanted, found] = [original, placeholders].map((all) =>
    unique(all.map(({ name }) => name)),
  );
  if (wanted !== found) return `its values are ${found ?? ''}, and should be ${wanted ?? ''}`;
  const tags = unique(english.match(TAG) ?? []);
  if (tags !== unique(translation.match(TAG) ?? []) || !areNested(translation)) {
    return `its tags should be ${tags}, properly nested`;
  }
  for (const placeholder of placeholders) {
    const selected = original.flatMap(({ name, type, cases }) =>
      name === placeholder.name && type === 'select' ? Object.keys(cases) : [],
    );
    const needed = [...neededCases(placeholder, language), ...selected];
    const missing = needed.filter((each) => !(each in placeholder.cases));
    if (missing.length > 0) return `{${placeholder.name}} lacks the cases ${unique(missing)}`;
  }
  return null;
}

/** `source` holds the messages that the code has now. */
export function problemsIn(
  source: CatalogType,
  catalogue: CatalogType,
  language: string,
): string[] {
  return Object.entries({ ...catalogue, ...source }).flatMap(([id, { message = '' }]) => {
    const problem = problemOfEntry(source[id], catalogue[id], language);
    return problem ? `${language}.po: ${JSON.stringify(message)}: ${problem}` : [];
  });
}

type Entry = CatalogType[string] | undefined;

const filesOf = (entry: Entry): string => unique(entry?.origin?.map(([file]) => file) ?? []);

function problemOfEntry(inSource: Entry, entry: Entry, language: string): string | null {
  // The build gives a script the messages that name its files.
  if (!entry || filesOf(inSource) !== filesOf(entry)) {
    return 'it is not as in the code; run `npm run translations`';
  }
  const { flags = [] } = (entry.extra ?? {}) as { flags?: string[] };
  if (flags.includes('fuzzy')) return 'it is marked as fuzzy';
  return problemOf(entry.message ?? '', entry.translation, language);
}

/** A key stands for one English message, or a page would word one error as another. */
export function reusedKeys(source: CatalogType): string[] {
  const keys = Object.values(source).flatMap(({ context }) =>
    context?.includes('.') ? context : [],
  );
  const reused = keys.filter((key, index) => keys.indexOf(key) < index);
  return reused.map((key) => `the key ${key} has more than one message`);
}
