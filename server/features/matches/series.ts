import { bySeat, swapIf } from '../../../shared/engine/seat.ts';
import { scoreForfeit, scoreSeries } from '../../../shared/engine/series.ts';
import { hasEnded, type Series } from '../../../shared/protocol/match.ts';
import { newInvite } from '../../lib/ids.ts';
import { newIdInShardOf } from '../../lib/shards.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { houseBot } from './house-bot.ts';
import { newSeat } from './preparation.ts';
import type { MatchState } from './match-state.ts';
import { openMatch } from './new-match.ts';

/** The score with this game's result in it. A forfeit gives up the whole series. */
export function presentSeries({
  id,
  series,
  outcome,
  concession,
  phase,
}: MatchRecord): Series | null {
  if (!series) return null;
  const { bestOf, earlier, nextId } = series;
  const score =
    concession && (concession.reason === 'forfeit' || series.isGivenUp)
      ? scoreForfeit(series, earlier, concession.seat)
      : scoreSeries(series, outcome ? [...earlier, outcome.winner] : earlier);
  const ending = phase === 'aborted' && { over: true, winner: null };
  return {
    bestOf,
    number: earlier.length + 1,
    firstId: series.firstId ?? id,
    nextId,
    ...score,
    ...ending,
  };
}

/** Returns the match, followed by the next game if this one has just ended and the series goes on. */
export function withNextGame(match: MatchRecord, { record, game }: MatchState): MatchRecord[] {
  const { series, outcome, rules, open, tickMs, prepareMs, quick, rated } = match;
  // A tournament opens its own games, after a break.
  if (match.tournamentId !== null) return [match];
  if (!series || !outcome || hasEnded(record.phase) || presentSeries(match)?.over) return [match];

  const mapSeat = swapIf(game.hasUnevenSeats);
  const seats = bySeat((seat) => {
    const occupant = match.seats[mapSeat(seat)];
    if (occupant?.botLevel) return houseBot(game, rules.values, occupant.botLevel);
    return (
      occupant && {
        ...newSeat({ id: occupant.playerId, name: occupant.name }),
        standby: occupant.loadout,
      }
    );
  });
  const settings = {
    id: newIdInShardOf(match.id),
    ...{ rules, open, tickMs, prepareMs, quick, rated },
    invite: match.invite === null ? null : newInvite(),
    series: {
      ...series,
      firstId: series.firstId ?? match.id,
      earlier: [...series.earlier, outcome.winner].map((seat) => mapSeat(seat)),
    },
  };
  const next = openMatch(game, settings, seats);
  return [{ ...match, series: { ...series, nextId: next.id } }, next];
}
