// `Intl` in the page's language, where it would otherwise take the browser's.
import { selectOrdinal } from '@lingui/core/macro';
import { locale } from './runtime.tsx';

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);

/** `share` is from 0 to 1. */
export const formatPercent = (share: number): string => formatNumber(share, { style: 'percent' });

export const formatDate = (time: number | Date, options: Intl.DateTimeFormatOptions): string =>
  new Date(time).toLocaleString(locale, options);

/** "Ana, Bo and Cy". Only for names and nouns, never for parts of a sentence. */
export const formatList = (items: string[], options?: Intl.ListFormatOptions): string =>
  new Intl.ListFormat(locale, options).format(items);

/** "3rd", to stand alone. In a sentence, use `selectOrdinal`, so that it can agree with its noun. */
export const ordinal = (rank: number): string =>
  selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' });

export const compareNames: (one: string, other: string) => number = new Intl.Collator(locale, {
  numeric: true,
}).compare;

export const capitalised = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
