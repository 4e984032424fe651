import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';

export const isFeatured = ({ featuredMatchId }: Tournament, { matchIds }: Pairing): boolean =>
  featuredMatchId !== null && matchIds.includes(featuredMatchId);

/** The featured pairing, then those that are played soonest, people before bots, and top ranks. */
export function byImportance(tournament: Tournament, pairings: Pairing[]): Pairing[] {
  const entrants = new Map(tournament.standings.map((each) => [each.playerId, each]));
  const scored = pairings.map((pairing) => {
    const players = pairing.playerIds.flatMap((id) => entrants.get(id) ?? []);
    const isLater = pairing.status !== 'playing';
    return {
      pairing,
      featured: Number(isFeatured(tournament, pairing)),
      // A round robin knows all its pairings from the start.
      wait: tournament.format === 'round-robin' && isLater ? pairing.round : Number(isLater),
      bots: players.filter(({ bot }) => bot).length,
      ranks: players.reduce((sum, { rank }) => sum + rank, 0),
    };
  });
  return scored
    .sort(
      (a, b) => b.featured - a.featured || a.wait - b.wait || a.bots - b.bots || a.ranks - b.ranks,
    )
    .map(({ pairing }) => pairing);
}
