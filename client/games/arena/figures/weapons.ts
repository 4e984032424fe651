// Like the shared weapons, these have their grip at the origin and point up.
import {
  ball,
  fill,
  highlight,
  line,
  outlined,
  oval,
  place,
  repeat,
  rod,
  shaded,
  type Drawing,
} from '../../../art/drawing.ts';
import { GOLD, IRON, STEEL } from '../../../art/palette.ts';
import { haft } from '../../../art/weapons.ts';

const spike = (): Drawing => shaded('M-6 -13L0 -28L6 -13Z', STEEL, 'M0 -13V-28L6 -13Z', 2.8);

export const mace = (): Drawing => [
  haft(-40, 18),
  rod('M-4 -28H4', 4, IRON[0]),
  place(
    { y: -50 },
    [-126, -63, 0, 63, 126].map((turn) => place({ turn }, spike())),
    ball(0, 0, 17, ['#8f98c0', IRON[0]]),
    highlight('M-10 -4Q-9 -9 -4 -11'),
    outlined(oval(3, 1, 4.5), STEEL[0], 2.4),
  ),
];

export const steelPole = (): Drawing => [
  rod('M0 -62V36', 5, STEEL[0]),
  line('M1.4 -62V36', 2, STEEL[1]),
  repeat(2, (n) => rod(`M-3 ${n * 88 - 54}h6`, 3.4, GOLD[0])),
  fill(oval(0, -70, 19), '#ff7a3338'),
  ball(0, -70, 8.5, ['#ffb238', '#f4502c'], 2.8),
  rod('M-11 -76Q-14 -59 0 -59Q14 -59 11 -76', 3, STEEL[0]),
  highlight('M-3 -73l2 -2', 2.2),
];
