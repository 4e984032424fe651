import type { Outcome } from '../../../shared/engine/game.ts';
import { bySeat, otherSeat } from '../../../shared/engine/seat.ts';
import type { Rules } from '../../../shared/games/impostor/rules.ts';
import type { Role } from '../../../shared/games/impostor/tasks.ts';
import type { BoardView, View } from '../../../shared/games/impostor/view.ts';
import { isolated } from '../../ui/player-name.ts';
import { plural } from '../../ui/text.ts';

export const describeRules = ({ cycles, killRange, crewStep, impostorStep }: Rules): string =>
  `${cycles} cycles. Crewmates step up to ${plural(crewStep, 'cell')}; the impostor steps ${impostorStep} and kills within ${killRange}.`;

/** How one character of a plan adds to the score. The impostor has no role. */
export function describeJob(name: string, role: Role | undefined, rules: Rules): string {
  return role
    ? `${isolated(name)} scores ${plural(rules.stations[role].points, 'point')} for stopping at any ${role} station, but not at the same one twice running.`
    : `${isolated(name)} walks on your rival’s board, and kills their nearest crewmate within ${plural(rules.killRange, 'cell')}. Kills earn no points, but the dead stop scoring.`;
}

/** The deaths on a board, latest first. Taken from the crew, since the log drops old events. */
export const deathsOn = ({ crew }: BoardView): { crewmate: number; cycle: number }[] =>
  crew
    .flatMap(({ diedIn }, crewmate) => (diedIn === null ? [] : [{ crewmate, cycle: diedIn }]))
    .sort((a, b) => b.cycle - a.cycle);

/** `battle` is the final state, from which the kills are counted. */
export function describeOutcome(outcome: Outcome, _: number, battle: { view: View }): string {
  const { winner, reason, scores = [] } = outcome;
  const [most, least] = [plural(Math.max(...scores), 'point'), Math.min(...scores)];
  const kills = bySeat((seat) => deathsOn(battle.view.boards[otherSeat(seat)]).length);
  if (winner === null)
    return `Both crews made ${most}, and each impostor made ${plural(kills[0], 'kill')}.`;
  const [made, suffered] = [plural(kills[winner], 'kill'), kills[otherSeat(winner)]];
  return reason === 'survivors'
    ? `with more survivors, after ${most} each and ${made} to ${suffered}`
    : `by ${most} to ${least}, with ${made} to ${suffered}`;
}
