import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import type {
  EntrantId,
  PairingRecord,
  PairingSide,
  TournamentRecord,
} from '../../../store/tournament-record.ts';
import { isEntrant } from './pairings.ts';

/** A position in a first round, and who has it now. */
interface Position {
  drawnId: EntrantId;
  holder: { id: EntrantId; seed: number; team: string | undefined };
}

/**
 * Returns who takes each entrant's position, so that as few team-mates as possible meet. Of two
 * who would, the lower seed swaps with the nearest lower seed of a pair without their team, or
 * failing that with `oddOneOut`. So team-mates meet only if their team is in every pair.
 */
export function teamSwaps(
  { entrants, terms }: TournamentRecord,
  pairs: BySeat<EntrantId>[],
  oddOneOut?: EntrantId,
): (id: EntrantId) => EntrantId {
  if (terms.seeding === 'manual') return (id) => id;
  const positions = entrants.map(({ id, team }, seed): Position => ({
    drawnId: id,
    holder: { id, seed, team },
  }));
  const positionsOf = (ids: (EntrantId | undefined)[]): Position[] =>
    positions.filter(({ drawnId }) => ids.includes(drawnId));
  const matches = pairs.map(positionsOf);

  for (const [upper, lower] of matches) {
    const team = upper?.holder.team;
    if (team === undefined || lower?.holder.team !== team) continue;
    const isOutsider = ({ holder }: Position): boolean => holder.team !== team;
    const gap = ({ holder }: Position): number => Math.abs(holder.seed - lower.holder.seed);
    const [nearest] = matches
      .filter((match) => match.every(isOutsider))
      .flatMap((match) => match.slice(1))
      .sort((a, b) => gap(a) - gap(b));
    const other = nearest ?? positionsOf([oddOneOut]).find(isOutsider);
    if (other) [lower.holder, other.holder] = [other.holder, lower.holder];
  }
  const holders = new Map(positions.map(({ drawnId, holder }) => [drawnId, holder.id]));
  return (id) => holders.get(id) ?? id;
}

const drawnSides = ({ sources, sides }: PairingRecord): BySeat<PairingSide> =>
  bySeat((seat) => {
    const source = sources?.[seat];
    return source && 'entrant' in source ? source.entrant : sides[seat];
  });

/** Swaps entrants throughout a new draw, for the sake of its first round. */
export function keepTeamsApart(
  tournament: TournamentRecord,
  pairings: PairingRecord[],
): PairingRecord[] {
  const firstRound = pairings.filter(({ round }) => round === 1);
  const pairs = firstRound
    .map(drawnSides)
    .filter((sides): sides is BySeat<EntrantId> => sides.every(isEntrant));
  // Only a league's bye may move. A knockout's byes belong to the top seeds.
  const bye = firstRound.find(({ sides }) => sides.includes(null))?.sides.find(isEntrant);
  const swap = teamSwaps(tournament, pairs, bye);
  const swapSide = <Side extends PairingSide>(side: Side): Side | EntrantId =>
    isEntrant(side) ? swap(side) : side;
  return pairings.map(({ sides, sources, ...pairing }) => ({
    ...pairing,
    sides: bySeat((seat) => swapSide(sides[seat])),
    sources:
      sources &&
      bySeat((seat) => {
        const source = sources[seat];
        return 'entrant' in source ? { entrant: swapSide(source.entrant) } : source;
      }),
  }));
}
