import { LRUCache } from 'lru-cache';
import unhomoglyph from 'unhomoglyph';

// For the server alone: the table of confusable characters is too large for a page.

/** The Hangul fillers and the empty Braille cell are drawn as spaces too. */
const BLANKS = /[\p{Zs}\u115f\u1160\u2800\u3164\uffa0]+/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** The skeleton of Unicode's UTS #39, which keeps accents: Ján is not Jan. */
const skeletonOf = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/**
 * Two names look the same if they share a key. Each case has its own, because letters that are
 * alike in one differ in another: `BiII` passes for `Bill`, but `Ian` is not `Lan`.
 */
function findLookKeys(name: string): string[] {
  const plain = name
    .replace(BLANKS, ' ')
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(/ +/g, ' ')
    .trim();
  return [plain, plain.toLowerCase(), plain.toUpperCase()].map(
    (form, index) => `${index}:${skeletonOf(form)}`,
  );
}

/** Each new entrant is compared with all the others, so the same names come up again and again. */
const knownKeys = new LRUCache<string, string[]>({
  maxSize: 100_000,
  sizeCalculation: (_keys, name) => name.length + 20,
  memoMethod: findLookKeys,
});

const lookKeysOf = (name: string): string[] => knownKeys.memo(name);

/** Returns a predicate for whether a name looks like one of these. */
export function looksLikeOneOf(names: string[]): (name: string) => boolean {
  const keys = new Set(names.flatMap(lookKeysOf));
  return (name) => lookKeysOf(name).some((key) => keys.has(key));
}

/** Finds what was added under a name, or else first under one that looks like it. */
export class LookAlikeMap<Value> {
  private readonly values = new Map<string, Value>();

  add(name: string, value: Value): void {
    for (const key of [`=${name}`, ...lookKeysOf(name)]) {
      if (!this.values.has(key)) this.values.set(key, value);
    }
  }

  get(name: string): Value | undefined {
    const key = [`=${name}`, ...lookKeysOf(name)].find((each) => this.values.has(each));
    return key === undefined ? undefined : this.values.get(key);
  }
}
