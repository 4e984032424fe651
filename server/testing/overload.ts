/** At the quickest pace, this many matches are more than a server admits unmeasured. */
const ASKED = 270;
const PLAYERS = 6;

/**
 * Fills a server in one burst, with matches that never start and so cost it nothing. Returns the
 * replies, and a function that makes room again.
 */
export async function overload(server) {
  const players = await Promise.all(Array.from({ length: PLAYERS }, () => server.player('Filler')));
  const settings = { game: 'armies', opponent: 'bot', botLevel: 'easy', tickMs: 10, private: true };
  const replies = await Promise.all(
    Array.from({ length: ASKED }, (_, n) => players[n % PLAYERS].ask('match:create', settings)),
  );
  const relieve = () =>
    Promise.all(
      replies.map(
        ({ matchId }, n) => matchId && players[n % PLAYERS].must('match:leave', { matchId }),
      ),
    );
  return { replies, relieve };
}
