import { t } from '@lingui/core/macro';
import type { Bracket, Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { isKnockout } from '../../../../shared/tournaments/formats.ts';
import { roundOf } from '../labels.ts';

export interface Column {
  id: string;
  name: string;
  /** Top to bottom, undefined where no pairing will be played. */
  slots: (Pairing | undefined)[];
}

export interface Tree {
  name: string;
  columns: Column[];
}

function columnsOf(tournament: Tournament, bracket: Bracket): Column[] {
  const last = tournament.lastRounds[bracket] ?? 0;
  const byId = new Map(tournament.pairings.map((pairing) => [pairing.id, pairing]));
  return Array.from({ length: last }, (_, index) => {
    const round = index + 1;
    // The losers' bracket halves only every other round, and a reset final follows the final.
    const roundsLeft = bracket === 'final' ? 0 : last - round;
    const depth = bracket === 'losers' ? roundsLeft >> 1 : roundsLeft;
    return {
      id: `${bracket}-${round}`,
      name: roundOf(tournament, { bracket, round }),
      slots: Array.from({ length: 1 << depth }, (_, slot) =>
        byId.get(`${bracket}-${round}-${slot + 1}`),
      ),
    };
  });
}

/** The brackets that exist so far. The grand final is appended to the winners' bracket. */
export function treesOf(tournament: Tournament): Tree[] {
  const columns = (bracket: Bracket): Column[] => columnsOf(tournament, bracket);
  const trees = isKnockout(tournament.format)
    ? [
        {
          name: tournament.format === 'double' ? t`Winners' bracket` : t`Bracket`,
          columns: [...columns('main'), ...columns('final')],
        },
        { name: t`Losers' bracket`, columns: columns('losers') },
      ]
    : [{ name: t`Top cut`, columns: columns('cut') }];
  return trees.filter((tree) => tree.columns.length > 0);
}

/** The first round with something left to play, or else the last. */
export function currentColumn(columns: Column[]): number {
  const isOpen = (pairing?: Pairing): boolean =>
    pairing?.status === 'playing' || pairing?.status === 'pending';
  const index = columns.findIndex(({ slots }) => slots.some(isOpen));
  return index < 0 ? columns.length - 1 : index;
}

/** Splits a bracket into parts of at most `height` rows, since the projector cannot scroll. */
export function splitByHeight(columns: Column[], height: number): Column[][] {
  const parts = Math.max(1, (columns[0]?.slots.length ?? 0) / height);
  return Array.from({ length: parts }, (_, part) =>
    columns
      .filter(({ slots }) => slots.length >= parts)
      .map(({ slots, ...column }) => {
        const size = slots.length / parts;
        return { ...column, slots: slots.slice(part * size, (part + 1) * size) };
      }),
  );
}
