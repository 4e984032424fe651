import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../engine/game.ts';
import { readReplay, verifyReplay } from '../engine/replay.ts';
import { createRng } from '../engine/rng.ts';
import { simulate } from '../engine/simulation.ts';
import { playBotMatch } from '../testing/bot-match.ts';
import { secretsOf } from '../testing/game-secrets.ts';
import { findRandomnessLeaks, findSecretLeaks } from '../testing/leaks.ts';
import { valueOf } from '../testing/results.ts';
import { anySeed } from '../testing/seeds.ts';
import { games } from './registry.ts';

/** Matches for each preset. A game with inputs stops early once it has played enough ticks. */
const [MAX_MATCHES, MIN_MATCHES, ENOUGH_TICKS] = [30, 2, 3000];
/** The leak checks replay a match many times, so they use fewer. */
const LEAK_MATCHES = 6;

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function playSome(game, rules) {
  // Without inputs a match is cheap, and only more loadouts can vary it.
  const enoughTicks = (game.parseInput ?? game.turns) ? ENOUGH_TICKS : Infinity;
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
        expect(
          Math.min(...states.map((state, tick) => game.tickMs(tick + 1, state))),
        ).toBeGreaterThan(0);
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

    if (game.turns) {
      const { turns } = game;
      const statesInTurns = (states) => states.filter((state) => turns.current(state));

      test('turns come in rising order, ask somebody, and have an offer of plain JSON', () => {
        expect(game.parseInput).toBeUndefined();
        inEveryMatch(({ states }) => {
          expect(turns.current(states.at(-1))).toBeNull();
          let last = -1;
          for (const turn of statesInTurns(states).map(turns.current)) {
            expect(turn.number).toBeGreaterThan(last);
            expect(Math.min(turn.seats.length, turn.seconds)).toBeGreaterThan(0);
            assert.deepEqual(throughJson(turn), turn);
            last = turn.number;
          }
        });
      });

      test("the default decision and every bot's are legal, and parse to themselves", () => {
        const [{ states, script }] = matches;
        const rng = createRng(script.seed);
        for (const state of statesInTurns(states)) {
          const { seats, offer } = turns.current(state);
          for (const seat of seats) {
            const bots = BOT_LEVELS.map((level) =>
              turns.botDecision(offer, rng, { rules, seat, level }),
            );
            for (const decision of [turns.defaultDecision(state, seat), ...bots]) {
              expect(decision).not.toBeNull();
              expect(valueOf(turns.parseDecision(throughJson(decision), rules))).toEqual(decision);
              expect(turns.checkDecision(decision, state, seat)).toBeNull();
            }
          }
        }
      });

      test('a match ends even if nobody ever decides', () => {
        inEveryMatch(({ script }) => {
          expect(simulate(game, { ...script, inputs: [] }).outcome()).not.toBeNull();
        });
      });
    }

    test('its parsers never throw on any JSON', () => {
      fc.assert(
        fc.property(fc.jsonValue(), (raw) => {
          const results = [
            game.parseRules(raw),
            game.parseLoadout(raw, rules),
            game.parseInput?.(raw) ?? [],
            game.turns?.parseDecision(raw, rules) ?? [],
          ].flat();
          for (const result of results)
            expect(result.ok || result.error.code.startsWith('ERR_')).toBe(true);
        }),
      );
    });
  });

  test('the replays that this version wrote still reproduce', () => {
    const folder = import.meta.dirname;
    const replays = readdirSync(folder, { recursive: true })
      .filter(
        (path) =>
          basename(dirname(dirname(path))) === game.id && basename(dirname(path)) === 'released',
      )
      .map((path) => valueOf(readReplay(readFileSync(join(folder, path), 'utf8'))))
      .filter(({ gameVersion }) => gameVersion === game.version);
    expect(replays).not.toHaveLength(0);
    for (const replay of replays)
      expect(valueOf(verifyReplay(replay, games))).toEqual(replay.outcome);
  });
});
