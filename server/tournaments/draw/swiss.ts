import blossom from 'edmonds-blossom-fixed';
import { at } from '../../../shared/engine/at.ts';
import type { PairingRecord, TournamentRecord } from '../../store/tournament-record.ts';
import { newPairing } from './pairings.ts';
import { tallyLeague, type Tally } from './tally.ts';

// Each cost outweighs any sum of those below it.
const REPEAT = 1e11;
const BYE_AFTER_ABSENCE = 1e10;
const SCORE_GAP = 2e4;
const BASE_WEIGHT = 1e13;

const gapCost = (a: Tally, b: Tally): number => SCORE_GAP * (2 * (a.points - b.points)) ** 2;

/** `field` is in order of points and then seed. Within a score, the top half meets the bottom half. */
function pairEdges(field: Tally[]): [number, number, number][] {
  return field.flatMap((upper, from) => {
    const half = Math.floor(field.filter(({ points }) => points === upper.points).length / 2);
    return field.slice(from + 1).map((lower, offset): [number, number, number] => {
      const meetings = upper.meetings.filter(({ opponent }) => opponent === lower.entrant.id);
      const order = upper.points === lower.points ? Math.abs(offset + 1 - half) : offset;
      const cost = REPEAT * meetings.length + gapCost(upper, lower) + order;
      return [from, from + 1 + offset, BASE_WEIGHT - cost];
    });
  });
}

/** The bye is one more vertex, open only to those with the fewest so far, and best to the last. */
function byeEdges(field: Tally[], round: number): [number, number, number][] {
  const fewest = Math.min(...field.map(({ byes }) => byes));
  const last = at(field, field.length - 1);
  return field.flatMap((each, index): [number, number, number][] => {
    if (each.byes > fewest) return [];
    const wasAbsent = each.attended < round - 1;
    const cost =
      BYE_AFTER_ABSENCE * Number(wasAbsent) + 2 * gapCost(each, last) + 2 * (field.length - index);
    return [[index, field.length, BASE_WEIGHT - cost]];
  });
}

/** The whole round is one weighted matching, so a pairing repeats only where every round would. */
export function swissRound(tournament: TournamentRecord, round: number): PairingRecord[] {
  const field = tallyLeague(tournament)
    .filter(({ entrant }) => entrant.absence === null)
    .sort((a, b) => b.points - a.points);
  const mates = blossom(
    [...pairEdges(field), ...(field.length % 2 ? byeEdges(field, round) : [])],
    true,
  );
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
