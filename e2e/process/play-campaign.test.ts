import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { overload } from '../../server/testing/overload.ts';
import { scratchFolder, testServer } from '../../server/testing/server.ts';
import { start } from '../support/killable-server.ts';
import { muster, ROOT } from '../support/muster.ts';
import { openMatch, playFolder, program } from './play-support.ts';

const EXAMPLE = program(`${ROOT}examples/campaign/bot.js`);
const [STRONG, WEAK] = ['A sword\nB spear', 'C dagger'];

/** A campaign whose host fields an army that always loses, and decides at once in every turn. */
async function openCampaign(server, rules, settings = {}) {
  const opened = await openMatch(server, { game: 'campaign', rules, ...settings });
  const { host } = opened;
  host.socket.on('match', ({ id: matchId, phase, seats, turn }) => {
    if (phase === 'preparing' && !seats[0].ready)
      host.socket.emit('match:submit', { matchId, loadout: WEAK });
    if (turn?.waitingFor.includes(0))
      host.socket.emit('match:decide', { matchId, turn: turn.number, decision: WEAK });
  });
  return opened;
}

test("the example bot plays the built server's house bot, and the replay verifies", async () => {
  const server = await start(scratchFolder());
  const settings = { game: 'campaign', rules: 'blitz', opponent: 'bot', botLevel: 'normal' };
  const { host, matchId, link } = await openMatch(server, settings, 'Example');
  const { play } = playFolder({ 'me.json': JSON.stringify(host.player) });
  const run = await play([link, '--bot', EXAMPLE, '--player', 'me.json']).ended;
  expect(run).toMatchObject({ status: 0, stderr: '' });

  const replay = await server.read(`matches/${matchId}/replay`);
  const { view } = await server.match(matchId);
  expect(run.stdout.match(/^Example bought /gm)).toHaveLength(view.battle);
  expect(run.stdout).toMatch(/^Example bought (?!nothing)/m);
  expect(muster(['verify', '-'], { input: JSON.stringify(replay) })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(`^Verified: .* at tick ${replay.ticks}`),
  });
  replay.inputs[0][2] = 'A wand wand\nB wand wand';
  expect(muster(['verify', '-'], { input: JSON.stringify(replay) })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("inputs, entry 1: the army needs 4 of 'wand'"),
  });
});

test('a program is asked for each turn of a series, and answers with text or JSON', async () => {
  const server = await testServer();
  const { play, cwd } = playFolder({
    'bot.cjs': `const fs = require('fs');
      const line = fs.readFileSync(0, 'utf8');
      fs.appendFileSync('asked', line);
      const { turn, seat } = JSON.parse(line);
      console.log(turn?.number === 3 ? JSON.stringify(turn.offer.armies[seat]) : ${JSON.stringify(STRONG)});`,
  });
  const { link } = await openCampaign(server, { wins: 3 }, { bestOf: 3, private: true });
  const run = await play([link, '--bot', program('bot.cjs')]).ended;
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect(run.stdout).toMatch(/wins the campaign, 3:0\. Terminal bot takes the series 2:0\.\n$/);

  const asked = readFileSync(join(cwd, 'asked'), 'utf8').trim().split('\n').map(JSON.parse);
  expect(asked.map(({ turn }) => turn && turn.number)).toEqual([null, 2, 3, null, 2, 3]);
  expect(asked[1]).toMatchObject({
    game: 'campaign',
    seat: 1,
    opponent: 'Host',
    turn: { offer: { gold: [14, 12], owned: [['dagger'], ['sword', 'spear']], wins: [0, 1] } },
    secondsLeft: expect.closeTo(45, -1),
  });
  expect(asked[3].previous.view.armies[0].units).toEqual([{ name: 'C', items: ['dagger'] }]);
});

test('an army file is kept in each turn at once, and a watcher is told what happens', async () => {
  const server = await testServer();
  const { play } = playFolder({ 'army.txt': STRONG });
  const rules = { wins: 2, turnSeconds: 3600 };
  const { host, matchId, link } = await openMatch(server, { game: 'campaign', rules });
  await host.must('match:submit', { matchId, loadout: WEAK });
  const watcher = play([link]);
  await expect.poll(() => watcher.output.stdout).toContain('Host vs an open seat');
  const player = play([link, '--army', 'army.txt', '--name', 'Ana']);
  await expect.poll(() => watcher.output.stdout).toMatch(/Waiting for Host to decide…\n$/);
  const { market } = host.matches.get(matchId).turn.offer;
  await host.must('match:decide', { matchId, turn: 2, decision: WEAK });

  expect(await player.ended).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('--army gives only the opening army'),
  });
  const lines = (await watcher.ended).stdout.trim().split('\n');
  expect(lines).toContain('Battle 2, round 0 (0:1): 100 | 100 100');
  const story = lines.slice(lines.indexOf('Host bought dagger.'));
  expect(story.filter((line) => !line.includes(', round '))).toEqual([
    'Host bought dagger.',
    'Ana bought sword, spear.',
    'Ana wins battle 1. Ana leads 1:0.',
    `For sale before battle 2: ${market.join(', ')}. Host has 14 gold. Ana has 12 gold.`,
    'Waiting for Host and Ana to decide…',
    'Waiting for Host to decide…',
    'Host bought nothing.',
    'Ana bought nothing.',
    'Ana wins battle 2. Ana leads 2:0.',
    'Ana wins the campaign, 2:0.',
  ]);
});

test('a program that is too slow for a turn is stopped, and the campaign goes on', async () => {
  const server = await testServer();
  const { play } = playFolder({
    'slow.cjs': `const { turn } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
      if (turn) setInterval(() => {}, 1000); else console.log(${JSON.stringify(STRONG)});`,
  });
  const { link } = await openCampaign(server, { wins: 2, turnSeconds: 1 });
  expect(await play([link, '--bot', program('slow.cjs')]).ended).toEqual({
    status: 0,
    stdout: expect.stringContaining('Terminal bot wins the campaign, 2:0.'),
    stderr: 'The battle began before the bot answered, so that run of the bot was stopped.\n',
  });
});

test('a refused decision stops the run, which resigns unless its player can come back', async () => {
  const server = await testServer();
  const { play } = playFolder({
    'army.txt': STRONG,
    'greedy.cjs': `const { turn } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
      console.log(turn ? 'A wand wand' : ${JSON.stringify(STRONG)});`,
  });
  const refusal = "Cannot play: the army needs 2 of 'wand'";
  const first = await openCampaign(server, { wins: 2 });
  expect(await play([first.link, '--bot', program('greedy.cjs')]).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^You have resigned.*\n${refusal}`),
  });
  expect((await server.match(first.matchId)).outcome).toEqual({ winner: 0, reason: 'resign' });

  const { link } = await openCampaign(server, { wins: 2 });
  const saved = [link, '--player', 'me.json'];
  expect(await play([...saved, '--bot', program('greedy.cjs')]).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^The match goes on. To go back, play ${link} .*\n${refusal}`),
  });
  const back = await play([...saved, '--army', 'army.txt']).ended;
  expect(back.stdout).toContain('Terminal bot wins the campaign, 2:0.');
});

test('an army that breaks the rules is not taken for one of the other game with armies', async () => {
  const server = await testServer();
  const { play } = playFolder({ 'wand.txt': 'A wand', 'rock.txt': 'A rock' });
  const { link } = await openMatch(server, { rules: { bans: ['rock'] } });
  const [dear, banned] = await Promise.all([
    play([server.url, '--game', 'campaign', '--army', 'wand.txt']).ended,
    play([link, '--army', 'rock.txt']).ended,
  ]);
  expect(dear.stderr).toBe('wand.txt: the new items (wand) cost 14, and you have 10 gold\n');
  expect(banned.stderr).toContain("these rules ban 'rock'");
});

test('--game campaign finds a quick match or a house bot, and Ctrl+C resigns', async () => {
  const server = await testServer();
  const { play } = playFolder({ 'army.txt': STRONG });
  const args = [server.url, '--game', 'campaign', '--army', 'army.txt'];
  const runs = [play(args), play(args), play([...args, '--rules', 'blitz', '--house', 'easy'])];
  for (const { output } of runs)
    await expect.poll(() => output.stdout).toContain('bought sword, spear.');
  for (const { child } of [runs[0], runs[2]]) child.kill('SIGINT');
  const [quitter, rival, alone] = await Promise.all(runs.map(({ ended }) => ended));
  expect([quitter.status, rival.status, alone.status]).toEqual([130, 0, 130]);
  expect(rival.stdout).toMatch(/standard rules[^]*wins by resignation\. Your rating: 1500 → /);
  expect(alone.stdout).toContain('blitz rules');
  expect(alone.stderr).toContain('You have resigned');
});

test('on a full server it says that it waits, and plays once there is room', async () => {
  const server = await testServer();
  const { relieve } = await overload(server);
  const { play } = playFolder({ 'army.txt': STRONG });
  const args = [server.url, '--game', 'campaign', '--army', 'army.txt'];
  const [patient, quitter] = [0, 1].map(() => play([...args, '--house', 'easy']));
  const queued = play(args);
  await expect.poll(() => queued.output.stderr).toContain('You keep your place');
  for (const { output } of [patient, quitter])
    await expect.poll(() => output.stderr).toContain('Waiting for room');
  quitter.child.kill('SIGINT');
  expect((await quitter.ended).status).toBe(130);
  await relieve();
  await expect.poll(() => patient.output.stdout).toContain('Battle 1');
});

test("a tournament's link plays the turns of every round", async () => {
  const server = await testServer();
  const { play } = playFolder({ 'army.txt': STRONG });
  const organiser = await server.player('Organiser');
  const { tournamentId } = await organiser.must('tournament:create', {
    name: 'Cup',
    game: 'campaign',
    rules: { wins: 2, turnSeconds: 3600 },
    format: 'double',
    breakSeconds: 0,
    tickMs: 10,
  });
  const link = `${server.url}/t/${tournamentId}`;
  const runs = [play([link, '--army', 'army.txt']), play([link, '--bot', 'echo C dagger'])];
  for (const { output } of runs) await expect.poll(() => output.stdout).toContain('Entered Cup.');
  await organiser.must('tournament:start', { tournamentId });
  const [winner, loser] = await Promise.all(runs.map(({ ended }) => ended));
  expect(winner.stdout.match(/Terminal player wins the campaign, 2:0/g)).toHaveLength(2);
  expect(loser.stdout).toMatch(/Terminal player wins the tournament\. You are number 2 of 2\.\n$/);
});
