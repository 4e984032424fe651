import type { BySeat } from '../../shared/engine/seat.ts';

/** A flat colour and its shadow. */
export type Material = readonly [lit: string, shaded: string];

/** The colour of every outline. */
export const INK = '#1c1329';
export const WHITE = '#fff';
/** For damage. The same as `--harm` in `ui/tokens.css`. */
export const HARM = '#ff8585';
export const CREAM = '#fff3d6';

/** Each side's clothes and flags. The lit colours are `--amber` and `--blue` in `ui/tokens.css`. */
export const CLOTH: BySeat<Material> = [
  ['#f5a742', '#c9702a'],
  ['#4cc3e8', '#2a84bd'],
];

export const STEEL: Material = ['#e4ebf7', '#98a6c8'];
export const IRON: Material = ['#69719a', '#414669'];
export const GOLD: Material = ['#ffdc6b', '#d9982f'];
export const WOOD: Material = ['#b9783f', '#84492b'];
export const PALE_WOOD: Material = ['#e8b473', '#b9783f'];
export const LEATHER: Material = ['#7d4c35', '#553029'];
export const STONE: Material = ['#d6d0d2', '#948ca0'];
export const MAGIC: Material = ['#eba6ff', '#a95cf0'];
