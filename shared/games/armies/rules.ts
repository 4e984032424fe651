import { ITEMS, type Item } from './items.ts';

export const MAX_UNITS = 5;
export const MAX_ITEMS = 2;
export const MAX_SLOTS = 2;
export const MAX_NAME_LENGTH = 100;
export const FULL_HP = 100;

export interface Rules {
  items: readonly Item[];
}

export const CLASSIC: Rules = { items: ITEMS };
