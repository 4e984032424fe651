import type { Colour, Hat } from '../../../shared/games/impostor/plan.ts';
import type { Role } from '../../../shared/games/impostor/tasks.ts';

export const COLOUR_VALUES: Record<Colour, string> = {
  red: '#f2555f',
  orange: '#ff9a4d',
  yellow: '#ffd95a',
  lime: '#a4e05a',
  teal: '#3fd6c0',
  blue: '#62a4ff',
  violet: '#b592ff',
  pink: '#ff96cf',
  white: '#eef1fb',
};

/** SVG paths, drawn for a head whose top is at (0, -4.6). */
export const HAT_SHAPES: Record<Hat, { outline: string; fill: string }> = {
  none: { outline: '', fill: 'none' },
  cap: { outline: 'M-2.6-3.2a2.6 2.5 0 0 1 5.2-.3h1.8v.8h-7z', fill: '#5b8def' },
  crown: { outline: 'M-2.2-3.6l-.5-3 1.6 1.2L0-7.2l1.1 1.8 1.6-1.2-.5 3z', fill: '#ffcf4a' },
  topper: { outline: 'M-3.2-3.3v-.9h1.3v-3h3.8v3h1.3v.9z', fill: '#8a93bd' },
  wizard: { outline: 'M-3.6-3.1l1.6-1L.9-8.2 2-4.1l1.6 1z', fill: '#8f6bf0' },
  horns: {
    outline: 'M-2.4-3Q-4.6-4.4-3.2-7q.2 1.9 2.2 2.6zM2.4-3Q4.6-4.4 3.2-7q-.2 1.9-2.2 2.6z',
    fill: '#f3e6c8',
  },
  flower: {
    outline: 'M.6-5.8a1 1 0 1 1 1.8 0 1 1 0 1 1 0 1.8 1 1 0 1 1-1.8 0 1 1 0 1 1 0-1.8z',
    fill: '#ff8fb8',
  },
  antenna: { outline: 'M-.4-4.4v-1.5a1.1 1.1 0 1 1 .8 0v1.5z', fill: '#ff6b6b' },
  chef: {
    outline: 'M-2-3.5v-1.4a1.3 1.3 0 1 1 .6-2.2 1.7 1.7 0 0 1 2.8 0A1.3 1.3 0 1 1 2-4.9v1.4z',
    fill: '#ffffff',
  },
};

/** SVG paths on a 512 × 512 grid, like all icons. */
export const EMBLEMS: Record<Role, string> = {
  Rotator: 'M256 90A186 186 0 1 0 442 276H356A100 100 0 1 1 256 176V245L400 133 256 20Z',
  Decoder: 'M110 60H402V146H240L340 256 240 366H402V452H110V380L224 256 110 132Z',
  Invertor: 'M70 105H320V35L460 145 320 255V185H70ZM442 327H192V257L52 367 192 477V407H442Z',
};
