import { plural, t } from '@lingui/core/macro';
import type { Outcome } from '../../../shared/engine/game.ts';
import { otherSeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Rules } from '../../../shared/games/impostor/rules.ts';
import type { Role } from '../../../shared/games/impostor/tasks.ts';
import type { BoardView, View } from '../../../shared/games/impostor/view.ts';
import { isolated } from '../../ui/player-name.ts';

export const describeRules = ({ cycles, killRange, crewStep, impostorStep }: Rules): string =>
  t`${cycles} cycles. Crewmates step up to ${plural(crewStep, { one: '# cell', other: '# cells' })}; the impostor steps ${impostorStep} and kills within ${killRange}.`;

/** How one character of a plan adds to the score. The impostor has no role. */
export function describeJob(character: string, role: Role | undefined, rules: Rules): string {
  const name = isolated(character);
  if (!role) {
    const { killRange } = rules;
    return t`${name} walks on your rival’s board, and kills their nearest crewmate within ${plural(killRange, { one: '# cell', other: '# cells' })}. Kills earn no points, but the dead stop scoring.`;
  }
  const { points } = rules.stations[role];
  switch (role) {
    case 'Rotator':
      return t`${name} scores ${plural(points, { one: '# point', other: '# points' })} for stopping at any Rotator station, but not at the same one twice running.`;
    case 'Decoder':
      return t`${name} scores ${plural(points, { one: '# point', other: '# points' })} for stopping at any Decoder station, but not at the same one twice running.`;
    case 'Invertor':
      return t`${name} scores ${plural(points, { one: '# point', other: '# points' })} for stopping at any Invertor station, but not at the same one twice running.`;
  }
}

/** The deaths on a board, latest first. Taken from the crew, since the log drops old events. */
export const deathsOn = ({ crew }: BoardView): { crewmate: number; cycle: number }[] =>
  crew
    .flatMap(({ diedIn }, crewmate) => (diedIn === null ? [] : [{ crewmate, cycle: diedIn }]))
    .sort((a, b) => b.cycle - a.cycle);

/** `battle` is the final state, from which the kills are counted. */
export function describeOutcome(outcome: Outcome, _: number, battle: { view: View }): string {
  const { winner, reason, scores = [] } = outcome;
  const [points, loserPoints] = [Math.max(...scores), Math.min(...scores)];
  const killsBy = (seat: Seat): number => deathsOn(battle.view.boards[otherSeat(seat)]).length;
  const kills = killsBy(winner ?? 0);
  if (winner === null) {
    return t`Both crews made ${plural(points, { one: '# point', other: '# points' })}, and each impostor made ${plural(kills, { one: '# kill', other: '# kills' })}.`;
  }
  const loserKills = killsBy(otherSeat(winner));
  return reason === 'survivors'
    ? t`Survivors decided it, after ${plural(points, { one: '# point', other: '# points' })} each and ${plural(kills, { one: '# kill', other: '# kills' })} to ${loserKills}.`
    : t`It ended ${plural(points, { one: '# point', other: '# points' })} to ${loserPoints}, with ${plural(kills, { one: '# kill', other: '# kills' })} to ${loserKills}.`;
}
