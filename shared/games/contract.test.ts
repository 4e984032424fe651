import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../engine/game.ts';
import { readReplay, verifyReplay } from '../engine/replay.ts';
import { createRng } from '../engine/rng.ts';
import { SEATS } from '../engine/seat.ts';
import { simulate } from '../engine/simulation.ts';
import { valueOf } from '../testing/results.ts';
import { anySeed } from '../testing/seeds.ts';
import { games } from './registry.ts';

/** A preset gets this many matches, or fewer if they are long: enough to fill the ticks. */
const [MAX_MATCHES, MIN_MATCHES, ENOUGH_TICKS] = [30, 2, 3000];

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

/** Bot against bot. Every state is frozen, so a game that changes one throws. */
function play(game, rules, seed) {
  const botRng = createRng([...seed].reverse().join(''));
  const rng = createRng(seed);
  const loadouts = freeze(
    SEATS.map(() => game.bot.loadout(rules, botRng, botRng.pick(BOT_LEVELS))),
  );
  const states = [freeze(game.start(loadouts, freeze(rules), rng))];
  const inputs = [];
  while (!game.outcome(states.at(-1)) && states.length <= game.maxTicks) {
    const moves = SEATS.map((seat) => {
      const input =
        game.bot.input?.(game.view(states.at(-1), seat), botRng, {
          rules,
          seat,
          level: 'normal',
        }) ?? null;
      if (input !== null) inputs.push([states.length, seat, valueOf(game.parseInput(input))]);
      return input === null ? [] : [input];
    });
    states.push(freeze(game.step(states.at(-1), moves, rng)));
  }
  return { states, script: { rules, loadouts, seed, inputs } };
}

function playSome(game, rules) {
  // Without live input a match is cheap, and only more loadouts can vary it.
  const enoughTicks = game.parseInput ? ENOUGH_TICKS : Infinity;
  const matches = [];
  let ticks = 0;
  for (const seed of fc.sample(anySeed, MAX_MATCHES)) {
    if (matches.length >= MIN_MATCHES && ticks >= enoughTicks) break;
    matches.push(play(game, rules, seed));
    ticks += matches.at(-1).states.length;
  }
  return matches;
}

describe.each(games.everyVersion)('$id, version $version', (game) => {
  describe.each(Object.entries(game.presets))('under %s rules', (_, rules) => {
    let matches;
    beforeAll(() => {
      matches = playSome(game, rules);
    });
    afterAll(() => {
      matches = null;
    });

    function inEveryMatch(check) {
      for (const match of matches) {
        try {
          check(match);
        } catch (error) {
          error.message = `with seed ${match.script.seed}: ${error.message}`;
          throw error;
        }
      }
    }

    test('the rules survive being stored', () => {
      expect(valueOf(game.parseRules(throughJson(rules)))).toEqual(rules);
    });

    test("the bot's loadouts are legal, and parse to themselves", () => {
      inEveryMatch(({ script }) => {
        for (const loadout of script.loadouts) {
          expect(valueOf(game.parseLoadout(throughJson(loadout), rules))).toEqual(loadout);
        }
      });
    });

    test('a match ends within its bound, at a pace above zero', () => {
      inEveryMatch(({ states }) => {
        expect([0, 1, null]).toContain(game.outcome(states.at(-1))?.winner);
        expect(Math.min(...states.map((_, tick) => game.tickMs(tick + 1)))).toBeGreaterThan(0);
      });
    });

    test('the stored script gives the same match again', () => {
      inEveryMatch(({ states, script }) => {
        for (const tick of [0, states.length >> 1, states.length - 1]) {
          const again = simulate(game, throughJson(script), tick);
          expect(again.view('all')).toEqual(game.view(states[tick], 'all'));
          expect(again.outcome()).toEqual(game.outcome(states[tick]));
        }
      });
    });

    test('the setup is constant, and views are JSON without the seed', () => {
      inEveryMatch(({ states, script }) => {
        for (const state of states) {
          const sent = [
            game.setup(state),
            ...[0, 1, 'spectator'].map((viewer) => game.view(state, viewer)),
          ];
          const text = JSON.stringify(sent);
          // Node's comparison is as strict as `toStrictEqual`, and far quicker.
          assert.deepEqual(sent[0], game.setup(states[0]));
          assert.deepEqual(JSON.parse(text), sent);
          expect(text).not.toContain(script.seed);
        }
      });
    });

    test('views differ by viewer exactly if the game says that it has secrets', () => {
      inEveryMatch(({ states }) => {
        const seen = (by) => JSON.stringify(states.map((state) => game.view(state, by)));
        const everything = seen('all');
        for (const viewer of [0, 1, 'spectator']) {
          expect(seen(viewer) !== everything).toBe(game.hasSecrets);
        }
      });
    });

    test('its parsers answer any JSON with a result', () => {
      fc.assert(
        fc.property(fc.jsonValue(), (raw) => {
          const results = [
            game.parseRules(raw),
            game.parseLoadout(raw, rules),
            game.parseInput?.(raw) ?? [],
          ].flat();
          for (const result of results)
            expect(result.ok || result.error.code.startsWith('ERR_')).toBe(true);
        }),
      );
    });
  });

  test('the replays that this version wrote still reproduce', () => {
    const folder = new URL(`./${game.id}/released/`, import.meta.url);
    const replays = readdirSync(folder)
      .map((name) => valueOf(readReplay(readFileSync(new URL(name, folder), 'utf8'))))
      .filter(({ gameVersion }) => gameVersion === game.version);
    expect(replays).not.toHaveLength(0);
    for (const replay of replays)
      expect(valueOf(verifyReplay(replay, games))).toEqual(replay.outcome);
  });
});
