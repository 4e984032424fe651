import blossom from 'edmonds-blossom-fixed';
import { at } from '../../../../shared/engine/at.ts';
import type { PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { isActive, newPairing } from './pairings.ts';
import { leagueTotals, type Totals } from './totals.ts';

// The costs of a pairing. Each outweighs any sum of those below it.
const REPEAT = 1e12;
const BYE_PER_HALF_POINT = 2e10;
const BYE_AFTER_ABSENCE = 1e10;
const SCORE_GAP = 2e4;
const BASE_WEIGHT = 1e14;

const gapCost = (a: Totals, b: Totals): number => SCORE_GAP * (2 * (a.points - b.points)) ** 2;

/** `field` is in order of points and then seed. Within a score, the top half meets the bottom half. */
function pairEdges(field: Totals[]): [number, number, number][] {
  return field.flatMap((upper, from) => {
    const half = Math.floor(field.filter(({ points }) => points === upper.points).length / 2);
    return field.slice(from + 1).map((lower, offset): [number, number, number] => {
      const meetings = upper.results.filter(({ opponent }) => opponent === lower.entrant.id);
      const order = upper.points === lower.points ? Math.abs(offset + 1 - half) : offset;
      const cost = REPEAT * meetings.length + gapCost(upper, lower) + order;
      return [from, from + 1 + offset, BASE_WEIGHT - cost];
    });
  });
}

const unplayedWins = ({ results }: Totals): number =>
  results.filter(({ wasPlayed, points }) => !wasPlayed && points > 0).length;

const hasMissedRound = ({ results }: Totals): boolean =>
  results.some(({ wasPlayed, points }) => !wasPlayed && points === 0);

/**
 * The bye is one more vertex, open only to those with the fewest points won without playing. It
 * goes to the lowest score, and there rather to someone who has turned up for every round.
 */
function byeEdges(field: Totals[]): [number, number, number][] {
  const fewest = Math.min(...field.map(unplayedWins));
  return field.flatMap((each, index): [number, number, number][] => {
    if (unplayedWins(each) > fewest) return [];
    const cost =
      BYE_PER_HALF_POINT * 2 * each.points +
      BYE_AFTER_ABSENCE * Number(hasMissedRound(each)) +
      2 * (field.length - index);
    return [[index, field.length, BASE_WEIGHT - cost]];
  });
}

/** Pairs a Swiss round as one maximum-weight matching, so a rematch happens only if unavoidable. */
export function pairSwissRound(tournament: TournamentRecord, round: number): PairingRecord[] {
  const field = leagueTotals(tournament)
    .filter(({ entrant }) => isActive(entrant))
    .sort((a, b) => b.points - a.points);
  const mates = blossom([...pairEdges(field), ...(field.length % 2 ? byeEdges(field) : [])], true);
  return field
    .map(({ entrant }, index) => ({ entrant, index, mate: at(mates, index) }))
    .filter(({ index, mate }) => index < mate)
    .sort((a, b) => Number(a.mate === field.length) - Number(b.mate === field.length))
    .map(({ entrant, mate }, index) =>
      newPairing('main', round, index + 1, {
        sides: [entrant.id, field[mate]?.entrant.id ?? null],
      }),
    );
}
