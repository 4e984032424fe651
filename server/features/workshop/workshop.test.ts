import { expect, test } from 'vitest';
import { AURAS, NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { DEFAULT_LIMITS } from '../../lib/limits.ts';
import { testServer } from '../../testing/server.ts';

test('saved armies are replaced by name, kept through a restart, and seen by their owner alone', async () => {
  const first = await testServer({ limits: { ...DEFAULT_LIMITS, savedLoadoutsPerPlayer: 2 } });
  const [ana, bob] = [await first.register('Ana'), await first.register('Bob')];
  const save = (name, loadout, more) =>
    first.call('POST', 'me/loadouts', ana, { game: 'armies', name, loadout, ...more });
  const { body: saved } = await save('Mages', OLDO);
  await save('Spare', AURAS);
  expect((await save('Mages', 'Niko gloves wand\nOdin fireball')).body).toMatchObject({
    id: saved.id,
    rules: 'classic',
    loadout: NIKO,
  });
  expect((await save('Third', NIKO)).status).toBe(429);
  expect((await save('Mages', 'Niko swrod')).body.error.code).toBe('ERR_WRONG_ITEM');
  expect((await save('Mages', NIKO, { rules: 'modern' })).status).toBe(400);
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  expect(await server.read('me/loadouts', bob)).toEqual([]);
  expect((await server.call('DELETE', `me/loadouts/${saved.id}`, bob)).status).toBe(404);
  expect(await server.read('me/loadouts', ana)).toMatchObject([
    { name: 'Mages', loadout: NIKO },
    { name: 'Spare' },
  ]);
  await server.call('DELETE', `me/loadouts/${saved.id}`, ana);
  expect(await server.read('me/loadouts', ana)).toMatchObject([{ name: 'Spare' }]);
});
