import { bySeat, swapIf } from '../../../shared/engine/seat.ts';
import { scoreForfeit, scoreSeries } from '../../../shared/engine/series.ts';
import { hasEnded, type Series } from '../../../shared/protocol/match.ts';
import { newInvite } from '../../lib/ids.ts';
import { newIdInShardOf } from '../../lib/shards.ts';
import type { MatchRecord, SeatRecord } from '../../store/match-record.ts';
import { houseBot } from './house-bot.ts';
import { newSeat } from './preparation.ts';
import type { MatchState } from './match-state.ts';
import { openMatch } from './new-match.ts';
import { humanIdsIn } from './seats.ts';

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

/** Whether this match has just ended, and its series goes on. A tournament opens its own games. */
const needsNextGame = (match: MatchRecord, before: MatchRecord): boolean =>
  match.tournamentId === null &&
  match.outcome !== null &&
  !hasEnded(before.phase) &&
  presentSeries(match)?.over === false;

/** The record that `transition` gives, followed by the next game of its series if that is due. */
export function withNextGame(
  transition: () => MatchRecord,
  state: MatchState,
): MatchRecord[] | Promise<MatchRecord[]> {
  const match = transition();
  const level = match.seats.find((seat) => seat?.botLevel)?.botLevel;
  if (!level || !needsNextGame(match, state.record)) return addNextGame(match, state, null);
  const options = { priority: 'urgent', owner: humanIdsIn(match)[0] } as const;
  // After a resignation the battle ticks on while the bot searches, so its end is worked out again.
  return houseBot(state.game, match.rules.values, level, options).then((bot) =>
    addNextGame(transition(), state, bot),
  );
}

function addNextGame(
  match: MatchRecord,
  { record, game }: MatchState,
  bot: SeatRecord | null,
): MatchRecord[] {
  const { series, outcome, rules, open, tickMs, prepareMs, quick, rated } = match;
  if (!series || !outcome || !needsNextGame(match, record)) return [match];

  const mapSeat = swapIf(game.hasUnevenSeats);
  const seats = bySeat((seat) => {
    const occupant = match.seats[mapSeat(seat)];
    if (occupant?.botLevel) return bot;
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
