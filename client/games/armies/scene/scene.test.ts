import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formation,
  outcomeOf,
  playRound,
  startBattle,
} from '../../../../shared/games/armies/battle.ts';
import { CLASSIC } from '../../../../shared/games/armies/rules.ts';
import { anyArmy, NIKO, OLDO } from '../../../../shared/games/armies/testing/armies.ts';
import { setupOf, viewOf } from '../../../../shared/games/armies/view.ts';
import { figureOf } from '../figures/unit-figure.ts';
import { poseOf, spotOf } from './animation.ts';
import { layoutFor } from './layout.ts';
import { roundOf } from './round.ts';
import { Scene } from './scene.ts';
import { DECIDING_MS, IMPACT, timingOf } from './timing.ts';

const LAYOUT = layoutFor({ width: 1366, height: 660, top: 80, hasPlates: true, units: 5 });
const AT_REST_MS = 10_000;

function fight(armies) {
  const battles = [startBattle(armies, CLASSIC)];
  while (!outcomeOf(battles.at(-1))) battles.push(playRound(battles.at(-1)));
  const setup = setupOf(battles[0]);
  const roundAt = (tick, tickMs) => {
    const view = viewOf(battles[tick]);
    return roundOf(setup, tick, view, timingOf({ tick, view, tickMs }));
  };
  return { battles, roundAt };
}

/** Snapshots that repeat, follow on, skip ahead and run backwards, at any pace. */
const anySnapshots = fc.array(
  fc.record({
    step: fc.oneof(fc.constantFrom(0, 1, 1, 1), fc.integer({ min: -20, max: 40 })),
    afterMs: fc.integer({ min: 0, max: 2000 }),
    tickMs: fc.constantFrom(null, 0, 30, 400, 5000),
  }),
  { minLength: 1, maxLength: 12 },
);

function watch(armies, snapshots) {
  const { battles, roundAt } = fight(armies);
  let [tick, now, round] = [0, 0, roundAt(0, null)];
  const scene = new Scene(round, now);
  for (const { step, afterMs, tickMs } of snapshots) {
    tick = Math.min(battles.length - 1, Math.max(0, tick + step));
    round = roundAt(tick, tickMs);
    scene.show(round, (now += afterMs));
  }
  return { scene, now, round, battle: battles[tick] };
}

test('after any snapshots, each figure comes to rest as the last one says', () => {
  fc.assert(
    fc.property(anyArmy(), anyArmy(), anySnapshots, (left, right, snapshots) => {
      const { scene, now, round, battle } = watch([left, right], snapshots);
      expect(round.after.map((army) => army.map(({ hp }) => hp))).toEqual(battle.hp);
      expect(scene.isMoving(now + AT_REST_MS)).toBe(false);

      const { actors, time } = scene.frameAt(now + AT_REST_MS);
      const spots = actors.map((actor) => spotOf(LAYOUT, actor, time));
      expect(new Set(spots.map(({ x }) => x)).size).toBe(actors.length);
      actors.forEach((actor, n) => {
        const unit = battle.fighters[actor.side][actor.index];
        const position = formation(battle, actor.side).indexOf(unit);
        const { expression } = poseOf(figureOf(unit, actor.side), actor, time);
        expect(expression === 'knockedOut').toBe(position === -1);
        if (position === -1) return;
        expect(spots[n].x).toBeCloseTo(LAYOUT.spot(actor.side, position).x);
        expect(expression === 'asleep').toBe(unit.items.every(({ range }) => range < position));
      });
    }),
  );
});

test('after any snapshots, a new round’s blows reach exactly the units that it hit', () => {
  fc.assert(
    fc.property(anyArmy(), anyArmy(), anySnapshots, fc.nat(), (left, right, snapshots, pick) => {
      const { scene, now, round } = watch([left, right], snapshots);
      const { battles, roundAt } = fight([left, right]);
      const tick = 1 + (pick % (battles.length - 1));
      fc.pre(tick !== round.tick);
      const next = roundAt(tick, 1000);
      scene.show(next, now);

      const { blows, numbers } = scene.frameAt(now + next.impactMs + 1);
      const { attacks } = battles[tick];
      expect(
        blows.map(({ side, attacker, slot, target, spreadsTo }) => [
          side,
          attacker,
          slot,
          [target, ...spreadsTo].sort(),
        ]),
      ).toEqual(
        attacks.map(({ side, attacker, slot, hits }) => [
          side,
          attacker.index,
          slot,
          hits.map(({ target }) => target.index),
        ]),
      );
      for (const { side, index, hp } of [0, 1].flatMap((side) =>
        battles[tick].hp[side].map((hp, index) => ({ side, index, hp })),
      )) {
        const shown = numbers.find((each) => each.side === side && each.index === index);
        expect(Math.max(0, battles[tick - 1].hp[side][index] - (shown?.damage ?? 0))).toBe(hp);
      }
    }),
  );
});

test('a repeated snapshot does not start its round again', () => {
  const { roundAt } = fight([NIKO, OLDO]);
  const scene = new Scene(roundAt(0, 1000), 0);
  scene.show(roundAt(1, 1000), 1000);
  scene.show(roundAt(1, 1000), 1400);
  expect(scene.frameAt(1500).time).toBe(0.5);
});

test('the deciding blow is slow at any pace, and nobody falls or cheers before it lands', () => {
  const { battles, roundAt } = fight([NIKO, OLDO]);
  const last = battles.length - 1;
  const scene = new Scene(roundAt(last - 1, 30), 0);
  scene.show(roundAt(last, 30), 0);
  scene.showWinner(0, 0);
  const at = (now) => scene.frameAt(now).actors;
  const isDone = ({ from, to, regrouping }) => (regrouping > 0 ? to : from).hp === 0;
  const lastOfLosers = (now) =>
    at(now)
      .filter(({ side }) => side === 1)
      .some((actor) => !isDone(actor));
  expect(lastOfLosers(DECIDING_MS * IMPACT - 1)).toBe(true);
  expect(lastOfLosers(DECIDING_MS * IMPACT + 1)).toBe(false);
  expect(at(DECIDING_MS * IMPACT + 1).some(({ cheering }) => cheering !== null)).toBe(false);
  const cheering = at(3000).filter((actor) => actor.cheering !== null);
  expect(cheering.map(({ side, index }) => [side, index])).toEqual(
    formation(battles[last], 0).map(({ index }) => [0, index]),
  );
});

test('after a resignation the winners finish their attack before they cheer', () => {
  const { roundAt } = fight([NIKO, OLDO]);
  const scene = new Scene(roundAt(0, 1000), 0);
  scene.show(roundAt(1, 1000), 0);
  scene.showWinner(1, 0);
  const cheering = (now) => scene.frameAt(now).actors.filter((actor) => actor.cheering !== null);
  expect(cheering(999)).toHaveLength(0);
  expect(cheering(1001)).toHaveLength(4);
});
