import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testServer } from '../../server/testing/server.ts';
import { army, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { openMatch, playFolder, program } from './play-support.ts';

const NIKO_TEXT = 'Niko gloves wand\nOdin fireball\n';

const setUp = async (files = {}) => ({
  server: await testServer(),
  ...playFolder({ 'niko.txt': NIKO_TEXT, ...files }),
});

test('an army file takes a seat by invite, while another terminal watches in colour', async () => {
  const { server, play } = await setUp();
  const { host, matchId, link } = await openMatch(server, { private: true });
  await host.must('match:submit', { matchId, loadout: OLDO });
  const watcher = play([link], { FORCE_COLOR: '1' });
  await expect.poll(() => watcher.output.stdout).toContain('Host vs an open seat');

  const player = await play([link, '--army', 'niko.txt', '--name', 'Niko'], { CI: 'true' }).ended;
  expect(player).toMatchObject({ status: 0, stderr: '' });
  expect(player.stdout).toMatch(
    /Round 1: [\d ]+\|[^]*Round 8: 0 0 0 0 \| [^]*Niko wins by elimination\.\n$/,
  );
  expect(player.stdout).not.toContain('\u001b');
  expect((await server.match(matchId)).setup.armies[1]).toEqual(NIKO);
  expect((await watcher.ended).stdout).toContain('Round 8: \u001b[33m0 0 0 0');
});

test('a program plays a series, and is told the game before', async () => {
  const { server, play } = await setUp({
    'mirror.cjs': `const { previous, seat } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
      console.log(previous ? JSON.stringify(previous.setup.armies[1 - seat]) : 'A rock');`,
  });
  const { host, matchId, link } = await openMatch(server, { bestOf: 3 });
  const run = play([link, '--bot', program('mirror.cjs')]);
  for (let id = matchId; id; id = (await host.phase(id, 'finished')).series.nextId) {
    await host.must('match:submit', { matchId: id, loadout: NIKO });
  }
  const { status, stdout } = await run.ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Host wins[^]*A draw[^]*A draw by elimination\. Host takes the series 1:0\.\n$/,
  );
});

test("the server's link is a quick match, and a player file keeps the rating", async () => {
  const { server, play } = await setUp({ 'cheap.txt': 'A sword' });
  const rival = await server.player('Rival');
  for (const rating of ['1500 → 1662', '1662 → ']) {
    const run = play([
      server.url.replace('http://', ''),
      '--army',
      'cheap.txt',
      '--player',
      'me.json',
    ]);
    await rival.must('queue:join', { game: 'armies' });
    const { id } = await rival.until(
      () => rival.last('match')?.phase === 'preparing' && rival.last('match'),
    );
    await rival.must('match:submit', { matchId: id, loadout: 'B rock' });
    await rival.tick(id, 1);
    await rival.must('match:leave', { matchId: id });
    expect((await run.ended).stdout).toContain(`Your rating: ${rating}`);
    await rival.phase(id, 'finished');
  }
});

test('Ctrl+C frees the seat, and ends a program with all that it started', async () => {
  const { server, play, cwd } = await setUp({
    'slow.cjs': `require('net').createServer().listen(0, '127.0.0.1', function () {
      require('fs').writeFileSync('port', String(this.address().port)); });`,
  });
  const { host, matchId, link } = await openMatch(server);
  const run = play([link, '--bot', `${program('slow.cjs')} & wait`]);
  await expect
    .poll(() => existsSync(join(cwd, 'port')) && readFileSync(join(cwd, 'port'), 'utf8'))
    .toBeTruthy();
  await host.phase(matchId, 'preparing');
  run.child.kill('SIGINT');
  // The program shares this stderr, so the run cannot end while the program lives.
  expect(await run.ended).toMatchObject({ status: 130, stderr: '' });
  expect((await server.match(matchId)).phase).toBe('waiting');
});

test('each error is explained, and leaves no opponent waiting', async () => {
  const { server, play } = await setUp({
    'typo.txt': 'A sword\nB swrod',
    'me.json': '{"token":"x"}',
  });
  const { matchId, link } = await openMatch(server, { rules: { bans: ['wand'] } });
  const { matchId: full } = await server.pair({}, [army('A rock')]);
  for (const [args, words] of [
    [[server.url], 'Give --army FILE or --bot COMMAND'],
    [['ftp://127.0.0.1', '--army', 'niko.txt'], 'is not a link'],
    [[link, '--army', 'none.txt'], 'Cannot read none.txt'],
    [[link, '--army', 'typo.txt'], "typo.txt: line 2: no item 'swrod'"],
    [[link, '--army', 'niko.txt'], "these rules ban 'wand'"],
    [[link, '--army', 'niko.txt', '--rules', 'budget'], 'its own settings'],
    [[`${server.url}/m/nothing`], "no match 'nothing'"],
    [[`${server.url}/m/${full}`, '--army', 'niko.txt'], 'both seats are taken'],
    [[server.url, '--army', 'niko.txt', '--rules', 'modern'], "no rules 'modern'"],
    [[server.url, '--bot', 'true', '--player', 'me.json'], 'does not know that player'],
    [[link, '--bot', 'exit 3'], 'The bot ended with status 3'],
    [[link, '--bot', 'echo A swrod'], "The bot's output: line 1: no item 'swrod'"],
  ]) {
    expect(await play(args).ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(words),
    });
  }
  expect((await server.match(matchId)).phase).toBe('waiting');
  await server.stop();
  expect((await play([link]).ended).stderr).toContain('nothing answers at');
});

test('Ctrl+C leaves the queue, and a later run goes back to an unfinished series', async () => {
  const { server, play } = await setUp({ 'cheap.txt': 'A rock' });
  const args = [server.url, '--army', 'cheap.txt', '--player', 'me.json', '--best-of', '3'];
  const { queue } = server.services;
  const impatient = play(args);
  await expect.poll(() => queue.listed()).toHaveLength(1);
  const [playerId] = [...server.io.sockets.sockets.values()].map(({ data }) => data.player.id);
  impatient.child.kill('SIGINT');
  expect(await impatient.ended).toMatchObject({ status: 130, stderr: '' });
  expect(await queue.placeOf(playerId)).toBeNull();

  const rival = await server.player('Rival');
  await rival.must('queue:join', { game: 'armies', bestOf: 3 });
  const interrupted = play(args);
  const { id: matchId } = await rival.until(() => rival.last('match'));
  await rival.must('match:submit', { matchId, loadout: 'B rock' });
  await expect.poll(() => interrupted.output.stdout).toContain('Round 1');
  interrupted.child.kill('SIGINT');
  await interrupted.ended;
  await rival.must('match:leave', { matchId });
  const { nextId } = (await rival.phase(matchId, 'finished')).series;
  const back = play(args);
  await rival.until(() => rival.matches.get(nextId)?.seats.some(({ ready }) => ready));
  await rival.must('match:leave', { matchId: nextId });
  expect((await back.ended).stdout).toMatch(/^Going back[^]*Terminal player takes the series 2:0/);
});

test("a tournament's link enters it and plays every round", async () => {
  const { server, play } = await setUp();
  const organiser = await server.player('Organiser');
  const settings = {
    name: 'Cup',
    game: 'armies',
    rules: 'classic',
    format: 'round-robin',
    breakSeconds: 0,
    tickMs: 10,
  };
  const { tournamentId } = await organiser.must('tournament:create', settings);
  const run = play([`${server.url}/t/${tournamentId}`, '--army', 'niko.txt']);
  await expect.poll(() => run.output.stdout).toContain('Entered Cup.');
  await organiser.must('tournament:addBots', { tournamentId, count: 3 });
  await organiser.must('tournament:start', { tournamentId });
  const { status, stdout } = await run.ended;
  expect([status, stdout.match(/by elimination/g).length]).toEqual([0, 3]);
  expect(stdout).toMatch(/wins the tournament\. You are number [1-4] of 4\.\n$/);
});
