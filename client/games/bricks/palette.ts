export const NIGHT = '#0e1220';
export const WELL = '#090c17';
export const WHITE = '#f4f6ff';
export const YELLOW = '#ffd84d';
export const CAPSULE_COLOURS = { $: '#79dca4', W: '#c9a2ff' };

const BRICK_COLOURS = ['#ff7b8a', '#ffa45c', '#ffd95e', '#86e08f', '#5fd6e0', '#7fa8ff', '#c9a2ff'];

/** Rows take the colours in turn, starting from a different one on each level. */
export const brickColour = (row: number, level: number): string =>
  BRICK_COLOURS[(row + 3 * (level - 1)) % BRICK_COLOURS.length] ?? WHITE;
