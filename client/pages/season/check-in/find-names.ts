const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

const byName = new Intl.Collator();

/** Those whose name has every word of the search, whatever the case and accents, by name. */
export function findNames<Named extends { name: string }>(all: Named[], search: string): Named[] {
  const words = plain(search).split(/\s+/);
  return all
    .filter(({ name }) => words.every((word) => plain(name).includes(word)))
    .sort((one, other) => byName.compare(one.name, other.name));
}
