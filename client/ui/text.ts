export { capitalised } from '../i18n/format.ts';

/** "1 round", "2 rounds". */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
