import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readReplay, verifyReplay } from '../engine/replay.ts';
import { simulate } from '../engine/simulation.ts';
import { playBotMatch } from '../testing/bot-match.ts';
import { secretsOf } from '../testing/game-secrets.ts';
import { findRandomnessLeaks, findSecretLeaks } from '../testing/leaks.ts';
import { valueOf } from '../testing/results.ts';
import { anySeed } from '../testing/seeds.ts';
import { games } from './registry.ts';

/** Matches for each preset. A game with live input stops early once it has played enough ticks. */
const [MAX_MATCHES, MIN_MATCHES, ENOUGH_TICKS] = [30, 2, 3000];
/** The leak checks replay a match many times, so they use fewer. */
const LEAK_MATCHES = 6;

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function playSome(game, rules) {
  // Without live input a match is cheap, and only more loadouts can vary it.
  const enoughTicks = game.parseInput ? ENOUGH_TICKS : Infinity;
  const matches = [];
  let ticks = 0;
  for (const seed of fc.sample(anySeed, MAX_MATCHES)) {
    if (matches.length >= MIN_MATCHES && ticks >= enoughTicks) break;
    matches.push(playBotMatch(game, rules, seed));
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

    test('the setup is constant, and views are plain JSON', () => {
      inEveryMatch(({ states }) => {
        expect(states.length).toBeGreaterThan(1);
        for (const state of states) {
          const sent = [
            game.setup(state),
            ...[0, 1, 'spectator'].map((viewer) => game.view(state, viewer)),
          ];
          const text = JSON.stringify(sent);
          // Node's comparison is as strict as `toStrictEqual`, and far quicker.
          assert.deepEqual(sent[0], game.setup(states[0]));
          assert.deepEqual(JSON.parse(text), sent);
        }
      });
    });

    test('views show the results of chance, but not the generator or its future draws', () => {
      expect(findRandomnessLeaks(game, secretsOf(game), matches.slice(0, LEAK_MATCHES))).toEqual(
        [],
      );
    });

    test('each secret of each seat is hidden from the opponent and from spectators', () => {
      expect(findSecretLeaks(game, secretsOf(game), matches.slice(0, LEAK_MATCHES))).toEqual([]);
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

    test('its parsers never throw on any JSON', () => {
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
