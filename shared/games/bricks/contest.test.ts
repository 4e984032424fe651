import { describe, expect, test } from 'vitest';
import { FIXED_SEED } from '../../engine/rng.ts';
import { simulate } from '../../engine/simulation.ts';
import { outcomeOf, startContest } from './contest.ts';
import { bricks } from './game.ts';
import { STANDARD } from './rules.ts';
import {
  boss,
  contestOf,
  FALLING_OUT,
  LAST_BRICK,
  outcomeAfterTick,
  playing,
  step,
} from './testing/boards.ts';

const scoresOf = ({ boards }) => boards.map(({ score }) => score);

describe('solo', () => {
  test.each(['reach', 'ammo'])('the starting bonus %s has no effect', (kit) => {
    expect(startContest([{ kit }], STANDARD)).toMatchObject({
      kits: [null],
      ticksLeft: 5000,
      boards: [{ width: 8, shots: 1, lives: 3 }],
    });
  });

  test.each([
    ['cleared', { ...LAST_BRICK, level: 3 }, 0, 30],
    ['lives', { lives: 1, balls: [FALLING_OUT] }, null, 0],
    ['boss', { boss: boss(20, 21.9) }, null, 0],
    ['time', {}, null, 0],
  ])('its last tick can end it by %s', (reason, changes, winner, score) => {
    const board = playing({ clock: 456, ...changes });
    expect(outcomeAfterTick([board], { ticksLeft: 1 })).toEqual({
      winner,
      reason,
      scores: [score],
      details: { level: board.level, levelTicks: 457 },
    });
  });

  test('quitting loses and keeps the score', () => {
    expect(
      bricks.solo.outcomeOnLeaving(contestOf([playing({ score: 70, level: 2, clock: 9 })])),
    ).toEqual({
      winner: null,
      reason: 'quit',
      scores: [70],
      details: { level: 2, levelTicks: 9 },
    });
  });

  test('a terminal gets one gauge', () => {
    expect(bricks.gauges(null, bricks.view(contestOf([playing(LAST_BRICK)]), 0))).toEqual([
      [{ label: 'Level 1', note: '0 points, 3 lives', value: 1, max: 43 }],
      [],
    ]);
  });
});

describe('a race', () => {
  test('starting bonuses give a wider paddle or more shots', () => {
    expect(startContest([{ kit: 'reach' }, { kit: 'ammo' }], STANDARD)).toMatchObject({
      ticksLeft: 2500,
      boards: [
        { width: 10, shots: 1 },
        { width: 8, shots: 3 },
      ],
    });
  });

  test.each([
    ['the first', [{}, LAST_BRICK], [0, 110]],
    [
      'both in one tick',
      [
        { ...LAST_BRICK, level: 2 },
        { ...LAST_BRICK, level: 2 },
      ],
      [220, 220],
    ],
    ['not the second', [LAST_BRICK, { level: 2 }], [10, 0]],
    ['only the one who is ahead', [LAST_BRICK, { ...LAST_BRICK, level: 3 }], [10, 330]],
  ])('clearing a level pays %s', (_, boards, scores) => {
    expect(scoresOf(step(contestOf(boards.map(playing))))).toEqual(scores);
  });

  test.each([
    ['a finished board leads', [{ phase: 'lost', score: 10 }, {}], null],
    ['a finished board is level', [{ phase: 'won' }, {}], null],
    [
      'a finished board trails',
      [{ phase: 'won' }, { score: 10 }],
      { winner: 1, reason: 'score', scores: [0, 10] },
    ],
    [
      'both have finished',
      [{ phase: 'lost', score: 10 }, { phase: 'won' }],
      { winner: 0, reason: 'score', scores: [10, 0] },
    ],
  ])('its outcome when %s', (_, boards, outcome) => {
    expect(outcomeAfterTick(boards.map(playing))).toEqual(outcome);
  });

  test('when time is up, the higher score wins', () => {
    expect(outcomeAfterTick([playing({ score: -50 }), playing()], { ticksLeft: 1 })).toEqual({
      winner: 1,
      reason: 'time',
      scores: [-50, 0],
    });
  });

  test('equal scores go to the earlier clear of level 3, and draw if that was one tick', () => {
    const finishing = playing({ ...LAST_BRICK, level: 3 });
    const first = step(contestOf([playing({ level: 3 }), finishing]));
    const second = step({ ...first, boards: [{ ...finishing, score: 300 }, first.boards[1]] });
    expect(outcomeOf(second)).toEqual({ winner: 1, reason: 'earlier', scores: [330, 330] });
    expect(outcomeAfterTick([finishing, finishing]).winner).toBeNull();
  });

  test('two idle players draw', () => {
    const loadouts = [{ kit: 'ammo' }, { kit: 'ammo' }];
    expect(
      simulate(bricks, { rules: STANDARD, loadouts, seed: FIXED_SEED }).outcome(),
    ).toMatchObject({ winner: null, reason: 'score' });
  });
});
