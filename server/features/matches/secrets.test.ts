import { expect, test } from 'vitest';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { auction } from '../../../shared/testing/auction.ts';
import { testServer } from '../../testing/server.ts';

/** A unit's name, and its items as a loadout lists them. */
const SECRETS = ['Quetzal7', '["aura"]'];

test.each([0, 1])(
  'no event or reply reveals the army of seat %i before the battle, or ever a token or a live seed',
  async (seat) => {
    const server = await testServer();
    const { matchId, ...pair } = await server.pair({ tickMs: 50, open: true });
    const [ana, bob] = seat === 0 ? [pair.ana, pair.bob] : [pair.bob, pair.ana];
    const onlookers = [
      bob,
      await server.connect(),
      await server.player('Eve', { transports: ['polling'] }),
    ];
    const received = [];
    for (const client of onlookers)
      client.socket.io.engine.on('data', (frame) => received.push(frame));

    async function lookEverywhere() {
      for (const client of [...onlookers, await server.connect(bob.player)]) {
        await client.must('lobby:watch', {});
        await client.must('match:watch', { matchId });
        await client.ask('match:submit', { matchId, loadout: 'not an army' });
        received.push(JSON.stringify(client.events));
      }
      for (const route of ['', '/replay', '/transcript']) {
        received.push(await (await server.get(`/api/matches/${matchId}${route}`)).text());
      }
      return received.join('\n');
    }

    await lookEverywhere();
    await ana.must('match:submit', {
      matchId,
      loadout: army('Quetzal7 aura', ...Array(4).fill('B aura')),
    });
    // A later change that shows in the lobby proves that it was listed afresh after the submit.
    await ana.must('match:create', { game: 'armies' });
    await bob.until(() => bob.last('lobby')?.open.length === 1);
    expect(bob.last('lobby').live).toMatchObject([{ id: matchId }]);
    const beforeBattle = await lookEverywhere();
    for (const secret of SECRETS) expect(beforeBattle).not.toContain(secret);

    await bob.must('match:submit', { matchId, loadout: army(...Array(5).fill('C aura')) });
    await bob.tick(matchId, 2);
    const duringBattle = await lookEverywhere();
    for (const secret of SECRETS) expect(duringBattle).toContain(secret);

    await bob.must('match:leave', { matchId });
    const { seed } = await (await server.get(`/api/matches/${matchId}/replay`)).json();
    expect(seed).toHaveLength(32);
    expect(duringBattle).not.toContain(seed);
    const afterwards = await lookEverywhere();
    for (const { player } of [ana, bob]) expect(afterwards).not.toContain(player.token);
  },
);

test.each([
  [
    false,
    [
      [true, false],
      [false, true],
      [false, false],
    ],
  ],
  [
    true,
    [
      [true, true],
      [true, true],
      [true, true],
    ],
  ],
])(
  'in a game with secrets and open: %s, each viewer gets their own view, once',
  async (open, visible) => {
    const server = await testServer({ games: new Catalogue([auction]) });
    const { ana, bob, matchId } = await server.pair({ game: 'auction', open }, [100]);
    const clients = [ana, bob, await server.connect()];
    for (const client of clients) await client.must('match:watch', { matchId });
    await bob.must('match:submit', { matchId, loadout: 200 });

    const shown = ({ purses }) => purses.map((purse) => purse !== null);
    for (const [index, client] of clients.entries()) {
      expect(shown((await client.phase(matchId, 'finished')).view)).toEqual([true, true]);
      const [, running] = client.events.find(
        ([name, match]) => name === 'match' && match.phase === 'running',
      );
      expect([running, ...client.snapshots].map(({ view }) => shown(view))).toEqual(
        Array(6).fill(visible[index]),
      );
    }
  },
);
