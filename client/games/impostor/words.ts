import type { Outcome } from '../../../shared/engine/game.ts';
import type { Rules } from '../../../shared/games/impostor/rules.ts';

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Keeps a right-to-left name from turning its sentence around. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const describeRules = ({ cycles, killRange, crewStep, impostorStep }: Rules): string =>
  `${cycles} cycles. Crewmates step up to ${counted(crewStep, 'cell')}; the impostor steps ${impostorStep} and kills within ${killRange}.`;

export function describeOutcome({ winner, reason, scores = [] }: Outcome): string {
  const [most, least] = [Math.max(...scores), Math.min(...scores)];
  if (winner === null) return `Both crews made ${counted(most, 'point')}, with as many survivors.`;
  return reason === 'survivors'
    ? `with more survivors, at ${counted(most, 'point')} each`
    : `by ${counted(most, 'point')} to ${least}`;
}
