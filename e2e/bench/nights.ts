import { measureNight, recordGames } from '../../server/features/tournaments/testing/human-pace.ts';

// Prints the table of simulated nights in docs/tournaments.md.

const [NIGHTS, RECORDED_GAMES] = [50, 40];

const rows = {};
for (const game of ['campaign', 'armies']) {
  const recorded = recordGames(game, RECORDED_GAMES);
  for (const format of ['continuous', 'swiss']) {
    const nights = [];
    for (let seed = 0; seed < NIGHTS; seed++)
      nights.push(await measureNight({ game, format }, recorded, seed));
    const mean = (name) => nights.reduce((sum, night) => sum + night[name], 0) / NIGHTS;
    rows[`${game}, ${format}`] = Object.fromEntries(
      Object.keys(nights[0]).map((name) => [name, `${(100 * mean(name)).toFixed(1)}%`]),
    );
  }
}
console.table(rows);
