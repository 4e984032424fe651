import { describe, expect, test } from 'vitest';
import { carriedNames } from '../campaign/market.ts';
import { ITEMS } from '../items.ts';
import { army } from '../testing/armies.ts';
import { COURSE } from './course.ts';
import { obviousArmies } from './obvious.ts';
import { checkMarket, judge, twoStarCost } from './puzzle.ts';
import { solve } from './solve.ts';
import { everyArmy, playOut } from './testing/every-army.ts';
import { expectPlayable } from './testing/expect-puzzle.ts';
import { armiesByStars, difficultyOf } from './testing/figures.ts';

const TUTORIAL = COURSE.filter(({ isTutorial }) => isTutorial);
const REST = COURSE.filter(({ isTutorial }) => !isTutorial);
const byId = (puzzles) => puzzles.map((puzzle) => [puzzle.id, puzzle]);

describe.each(byId(COURSE))('%s', (_, puzzle) => {
  test('is legal, and its solution wins at par', () => expectPlayable(puzzle));

  test('has no cheaper win among all the armies of its market', () => {
    const armies = everyArmy(puzzle.market, puzzle.par);
    const wins = armies.filter((each) => playOut(each.army, puzzle.enemy).won);
    expect(new Set(wins.map(({ cost }) => cost))).toEqual(new Set([puzzle.par]));

    // The two searches share no code, so equal counts show that neither skips an army.
    const { par, tried, lineups } = solve(puzzle);
    expect([par, tried, lineups.length]).toEqual([puzzle.par, armies.length, wins.length]);
  });

  test('has sentences that fit on a phone', () => {
    expect(puzzle.name.length).toBeLessThanOrEqual(24);
    expect(puzzle.idea).toMatch(/^[A-Z][^.]+\.$/);
    expect(puzzle.idea.length).toBeLessThanOrEqual(puzzle.isTutorial ? 100 : 90);
    expect(puzzle.hint).toMatch(/^[A-Z].+\.$/);
    expect(puzzle.hint.length).toBeLessThanOrEqual(110);
  });
});

describe('the course', () => {
  test('has 36 puzzles, and each chapter is in one piece', () => {
    expect(COURSE).toHaveLength(36);
    const starts = COURSE.filter(({ chapter }, index) => chapter !== COURSE[index - 1]?.chapter);
    expect(starts).toHaveLength(new Set(COURSE.map(({ chapter }) => chapter)).size);
  });

  test.each(['id', 'name', 'idea', 'hint', 'solution'])('never repeats a puzzle’s %s', (field) => {
    const values = COURSE.map((puzzle) => JSON.stringify(puzzle[field]));
    expect(values).toEqual([...new Set(values)]);
  });

  test('has ids that suit an address, and that no other page or puzzle uses', () => {
    for (const { id } of COURSE) {
      expect(id).toMatch(/^[a-z]+(-[a-z]+)*$/);
      expect(id).not.toMatch(/^(daily(-.*)?|challenges|tutorial)$/);
    }
  });

  test('keeps the id and par of each puzzle, by which stored wins get their stars', () => {
    expect(Object.fromEntries(COURSE.map(({ id, par }) => [id, par]))).toMatchInlineSnapshot(`
      {
        "after-you": 5,
        "alchemists": 16,
        "breach": 14,
        "burning-ferry": 15,
        "cannon-in-the-clearing": 11,
        "closing-ranks": 9,
        "defence": 7,
        "dragon-keepers": 15,
        "duellist": 8,
        "garrison": 19,
        "goatherds": 10,
        "great-hall": 12,
        "gunboat": 18,
        "haymakers": 5,
        "hermit": 17,
        "last-one-standing": 6,
        "long-siege": 16,
        "marsh-witch": 16,
        "narrow-pass": 13,
        "radius": 4,
        "range": 4,
        "reflection": 10,
        "robbers-camp": 15,
        "shield-wall": 15,
        "silver-mine": 11,
        "smithy": 4,
        "target-practice": 4,
        "the-front": 3,
        "throne-room": 29,
        "timber": 14,
        "toll-gate": 9,
        "tortoise": 4,
        "troll-bridge": 7,
        "under-the-walls": 6,
        "will-o-the-wisp": 8,
        "woodcutter": 4,
      }
    `);
  });

  test('needs every item in some solution', () => {
    const used = REST.flatMap(({ solution }) => carriedNames(solution));
    expect(new Set(used)).toEqual(new Set(ITEMS.map(({ name }) => name)));
  });
});

describe('the tutorial', () => {
  /** For each rule, in the order of teaching, an army that ignores it and the stars that it gets. */
  const MISTAKES = [
    ['the-front', army('A sword', 'B sword'), 1],
    ['range', army('A crossbow', 'B sword'), 0],
    ['radius', army('A sword'), 0],
    ['defence', army('A sword dagger'), 0],
    ['closing-ranks', army('A sword sword'), 0],
  ];

  test('comes first', () => {
    expect(TUTORIAL).toEqual(COURSE.slice(0, 5));
    expect(TUTORIAL.map(({ id }) => id)).toEqual(MISTAKES.map(([id]) => id));
  });

  test.each(MISTAKES)('%s goes worse for an army that ignores its rule', (id, mistake, stars) => {
    const puzzle = TUTORIAL.find((each) => each.id === id);
    expect(checkMarket(mistake, puzzle).ok).toBe(true);
    expect(judge(mistake, puzzle).stars).toBe(stars);
  });

  test.each(byId(TUTORIAL))('%s is quick to build and to watch', (_, puzzle) => {
    expect(puzzle.market.length).toBeLessThanOrEqual(4);
    expect(carriedNames(puzzle.solution).length).toBeLessThanOrEqual(3);
    expect(playOut(puzzle.solution, puzzle.enemy).rounds).toBeLessThanOrEqual(15);
  });

  test('starts with a puzzle that cannot be lost', () => {
    expect(armiesByStars(TUTORIAL[0])[0]).toBe(0);
  });
});

describe('past the tutorial', () => {
  test.each(byId(REST))('no obvious army makes par in %s', (_, puzzle) => {
    expect(obviousArmies(puzzle).filter((each) => judge(each, puzzle).stars === 3)).toEqual([]);
  });

  test.each(byId(REST))('%s can be won for one star and for two', (_, puzzle) => {
    const [, oneStar, twoStars] = armiesByStars(puzzle, twoStarCost(puzzle.par) + 5);
    expect(oneStar).toBeGreaterThan(0);
    expect(twoStars).toBeGreaterThan(0);
  });

  test('each puzzle is harder than the one before', () => {
    const ordered = REST.map((puzzle) => ({ id: puzzle.id, difficulty: difficultyOf(puzzle) }));
    expect(ordered).toEqual(ordered.toSorted((a, b) => a.difficulty - b.difficulty));
  });
});
