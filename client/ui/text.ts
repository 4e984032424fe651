export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "1 round", "2 rounds". */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
