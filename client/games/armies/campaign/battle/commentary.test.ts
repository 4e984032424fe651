import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { STANDARD } from '../../../../../shared/games/armies/campaign/rules.ts';
import {
  outcomeOf,
  startCampaign,
  step,
} from '../../../../../shared/games/armies/campaign/state.ts';
import { setupOf, viewOf } from '../../../../../shared/games/armies/campaign/view.ts';
import { createRng, FIXED_SEED } from '../../../../../shared/engine/rng.ts';
import { army } from '../../../../../shared/games/armies/testing/armies.ts';
import { chaptersOf } from '../../../../pages/replay/chapters.ts';
import { commentate } from './commentary.tsx';
import { chapterOf, describeOutcome, describeTick } from './describe.ts';
import { campaignWinnerOf } from './score.ts';
import { battleIn } from './snapshot.ts';

vi.mock('../../../../ui/reduced-motion.ts', () => ({ reducedMotion: { matches: false } }));

const [STRONG, WEAK] = [army('Rook sword'), army('Kit dagger')];
const ARMIES = { A: [STRONG, WEAK], B: [WEAK, STRONG], '=': [WEAK, WEAK] };

/** Every snapshot of a campaign whose battles go to Ana (A), to Bob (B) or to nobody (=). */
function play(script, wins) {
  const [first, ...later] = [...script].map((letter) => ARMIES[letter]);
  const rng = createRng(FIXED_SEED);
  let state = startCampaign(first, { ...STANDARD, wins });
  const match = { seats: [{ name: 'Ana' }, { name: 'Bob' }], setup: setupOf(state), tickMs: null };
  const snapshots = [];
  for (let tick = 0; ; tick++) {
    snapshots.push({
      ...match,
      tick,
      view: structuredClone(viewOf(state)),
      outcome: outcomeOf(state),
    });
    if (outcomeOf(state)) return snapshots;
    state = step(state, state.market ? later.shift().map((each) => [each]) : [], rng);
  }
}

const visible = (text) => text.replaceAll('\u2060', '');
const textOf = (remark) => visible(renderToStaticMarkup(remark.text).replaceAll(/<[^>]+>/g, ''));
const isDeciding = ({ view }) => !view.market && view.results.length === view.battle;
const linesWhere = (snapshots, holds) =>
  snapshots.filter(holds).map((now) => textOf(commentate(now, snapshots[now.tick - 1] ?? null)));
const openings = (snapshots) => linesWhere(snapshots, ({ view }) => view.round === 0);

test('each battle opens with what is at stake, and ends with the score', () => {
  const snapshots = play('A=ABBB', 3);
  expect(openings(snapshots)).toEqual([
    'The first to win 3 battles takes the campaign.',
    'Ana goes into this battle 1–0 ahead.',
    'Ana goes into this battle 1–0 ahead.',
    'Match point for Ana!',
    'Match point for Ana!',
    'Whoever wins this battle takes the campaign!',
  ]);
  expect(linesWhere(snapshots, isDeciding)).toEqual([
    'Ana takes the battle, and leads 1–0.',
    'Both armies fall. A drawn battle scores for nobody.',
    'Ana takes the battle, and leads 2–0.',
    'Bob takes the battle, but trails 1–2.',
    'Bob takes the battle, and levels the score at 2–2!',
    'Bob takes the battle, and with it the campaign!',
  ]);
});

test.each([
  ['====A', 'Whoever wins this battle takes the campaign!', 'and with it the campaign!'],
  ['A===B', 'After this battle, the player with more wins', 'levels the score at 1–1!'],
])('the last battle of %s is announced as such', (script, opening, ending) => {
  const snapshots = play(script, 2);
  expect(openings(snapshots).at(-1)).toContain(opening);
  expect(linesWhere(snapshots, isDeciding).at(-1)).toContain(ending);
});

test('the winner is named only as the blow lands, and the opening of a market says nothing', () => {
  const snapshots = play('AA', 2);
  const { tick } = snapshots.find(isDeciding);
  expect(commentate(snapshots[tick], snapshots[tick - 1]).delayMs).toBeGreaterThan(1000);
  expect(commentate(snapshots[tick], null).delayMs).toBe(0);
  expect(commentate(snapshots[tick + 1], snapshots[tick])).toBeNull();
});

test("the rounds of a later battle get Armies' lines about that battle's units", () => {
  const firstRounds = linesWhere(play('ABB', 2), ({ view }) => view.round === 1);
  expect(firstRounds).toEqual(Array(3).fill('The sword of Rook hits Kit for 9 a round.'));
});

test('each battle has one setup, although every snapshot has its own copy of the armies', () => {
  expect(new Set(play('ABA', 2).map((match) => battleIn(match).setup)).size).toBe(3);
});

test.each([
  ['B', 1, 'The score was 1–0 after one battle.'],
  ['ABB', 2, 'The score was 2–1 after 3 battles.'],
  ['==B==', 2, 'The score was 1–0 at the limit of 5 battles.'],
  ['A===B', 2, 'The score was 1–1 at the limit of 5 battles.'],
])('the result of %s says why', (script, wins, text) => {
  const last = play(script, wins).at(-1);
  expect(visible(describeOutcome(last.outcome, last.tick, last))).toBe(text);
});

test.each(['AA', 'ABB', '==B==', 'A===B'])(
  'the campaign %s has a winner only once it ends',
  (script) => {
    for (const { setup, view, outcome } of play(script, 2))
      expect(campaignWinnerOf(setup, view)).toBe(outcome?.winner);
  },
);

test('a tick and a resignation are placed in a battle or after one', () => {
  const snapshots = play('AA', 2);
  const { tick } = snapshots.find(({ view }) => view.market);
  const texts = snapshots
    .slice(tick, tick + 3)
    .map((now) => [
      describeTick(now.tick, now.view),
      describeOutcome({ winner: 1, reason: 'resign' }, now.tick, now),
    ]);
  expect(texts).toEqual([
    ['Market before battle 2', 'The campaign ended after battle 1.'],
    ['Battle 2', 'The campaign ended in battle 2.'],
    ['Battle 2, round 1', 'The campaign ended in battle 2.'],
  ]);
});

test('a replay has a chapter from each reveal, with no winner for a battle that was broken off', () => {
  const frames = play('B=AA', 2).slice(0, -1);
  const chapters = chaptersOf(frames, { chapterOf });
  const ticksWhere = (holds) => frames.filter(holds).map(({ tick }) => tick);
  expect(chapters.map(({ winner }) => winner)).toEqual([1, null, 0, undefined]);
  expect(chapters.map(({ firstTick }) => firstTick)).toEqual(
    ticksWhere(({ view }) => view.round === 0),
  );
  expect(chapters.map(({ decidingTick }) => decidingTick)).toEqual([
    ...ticksWhere(isDeciding),
    undefined,
  ]);
  expect(chaptersOf(frames, {})).toEqual([]);
});
