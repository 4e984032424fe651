import { expect, test } from 'vitest';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { armies } from '../../../shared/games/armies/game.ts';
import { NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { testServer } from '../../testing/server.ts';

test('an ended match is simulated once for many watchers, and its seats are read afresh', async () => {
  let starts = 0;
  const counting = { ...armies, start: (...terms) => (starts++, armies.start(...terms)) };
  const server = await testServer({ games: new Catalogue([counting]) });
  const { ana, matchId } = await server.pair({}, [NIKO, OLDO]);
  const { view } = await ana.phase(matchId, 'finished');
  starts = 0;
  const crowd = await Promise.all(Array.from({ length: 10 }, () => server.match(matchId)));
  for (const match of crowd) expect(match.view).toEqual(view);

  await server.call('DELETE', 'me', ana.player);
  const later = await server.match(matchId);
  expect(later.view).toEqual(view);
  expect(later.seats[0].name).not.toBe('Ana');
  expect(starts).toBe(1);
});
