import { t } from '@lingui/core/macro';
import type { EntrantStanding, Tournament } from '../../../../shared/protocol/tournament.ts';
import { isolated } from '../../../ui/player-name.ts';
import { entrantName } from '../labels.ts';
import { playingNow } from '../progress.ts';
import { isFeatured } from '../show/importance.ts';

/** Those whose loadout or decision is awaited, the ones who are offline first. */
export function notReady({ pairings, standings }: Tournament): EntrantStanding[] {
  const ids = new Set(pairings.flatMap(({ live }) => live?.waitingFor ?? []));
  return standings
    .filter(({ playerId }) => ids.has(playerId))
    .sort((a, b) => Number(a.online) - Number(b.online));
}

/** What is going on when no player is awaited. */
export function allReadySentence(tournament: Tournament): string {
  const playing = playingNow(tournament);
  const starts = playing.flatMap(({ live }) => live?.start ?? []);
  if (playing.length === 0) return t`Not waiting for anyone.`;
  if (starts.length === 0) return t`Everyone is ready, and the battles are on.`;
  if (tournament.held) return t`Everyone is ready, but the start is on hold.`;
  if (tournament.phase === 'paused') return t`Everyone is ready, but the tournament is paused.`;
  return starts.includes('countdown')
    ? t`Everyone is ready, and the countdown is running.`
    : t`Everyone is ready, and some battles wait their turn.`;
}

export function showSentence(tournament: Tournament): string {
  if (tournament.phase === 'open')
    return t`A hold keeps it from starting at its set time, until you release it or press Start.`;
  const featured = tournament.pairings.find((pairing) => isFeatured(tournament, pairing));
  if (!featured) return t`The projector chooses which match to show.`;
  const [first = '', second = ''] = featured.playerIds.map((id) =>
    isolated(entrantName(tournament, id)),
  );
  return t`${first} against ${second} is the featured match.`;
}
