import { compareNames } from '../../../i18n/format.ts';

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Those whose name has every word of the search, whatever the case and accents, by name. */
export function findNames<Named extends { name: string }>(all: Named[], search: string): Named[] {
  const words = plain(search).split(/\s+/);
  return all
    .filter(({ name }) => words.every((word) => plain(name).includes(word)))
    .sort((one, other) => compareNames(one.name, other.name));
}
