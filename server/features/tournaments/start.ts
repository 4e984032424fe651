import { message } from '../../../shared/text/message.ts';
import { requestError } from '../../lib/request-error.ts';
import type { TournamentRecord } from '../../store/tournament-record.ts';
import { makeDraw, postpone } from './draw/advance.ts';
import { activeEntrants } from './draw/pairings.ts';
import { seedForStart, type SeedingSources } from './seeding.ts';

/** For entrants to reconnect, if the server was down at the set time. */
const LATE_START_MS = 60_000;

const hasEnoughEntrants = (tournament: TournamentRecord): boolean =>
  activeEntrants(tournament).length >= 2;

export async function startTournament(
  tournament: TournamentRecord,
  sources: SeedingSources,
): Promise<void> {
  if (!hasEnoughEntrants(tournament))
    throw requestError(
      'ERR_WRONG_PHASE',
      message(
        'tournament.tooFewEntrants',
        'a tournament needs at least 2 entrants; wait, or add bots',
      ),
    );
  delete tournament.isHeld;
  tournament.startedAt = Date.now();
  await seedForStart(tournament, sources);
  await makeDraw(tournament);
}

/** When it starts by itself. `Infinity` if it has no set time, or something else must happen first. */
export function scheduledStartOf(tournament: TournamentRecord): number {
  const canStart =
    tournament.phase === 'open' && !tournament.isHeld && hasEnoughEntrants(tournament);
  return canStart ? (tournament.terms.startsAt ?? Infinity) : Infinity;
}

/** After an outage. A paused tournament gets the time back when it is resumed. */
export function giveBackTime(tournament: TournamentRecord, lostMs: number, now: number): void {
  if (tournament.phase === 'running') postpone(tournament, lostMs);
  if (scheduledStartOf(tournament) <= now) tournament.terms.startsAt = now + LATE_START_MS;
}
