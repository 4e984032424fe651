import type { BySeat } from '../../../../shared/engine/seat.ts';

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

export const SIDE_COLOURS: BySeat<string> = [token('amber'), token('blue')];
export const COLOURS = {
  text: token('text'),
  gold: token('gold'),
  harm: token('harm'),
};
