// Plants leaks in real games, to show that the contract suite's secrecy checks can fail.
import { describe, expect, test } from 'vitest';
import { playBotMatch } from '../testing/bot-match.ts';
import { secretsOf } from '../testing/game-secrets.ts';
import { findRandomnessLeaks, findSecretLeaks } from '../testing/leaks.ts';
import { SEED } from '../testing/seeds.ts';
import { arena } from './arena/game.ts';
import { campaign } from './armies/campaign/game.ts';
import { armies } from './armies/game.ts';
import { placeIn } from './impostor/cycle.ts';
import { impostor } from './impostor/game.ts';
import { towers } from './towers/game.ts';

function leaksOf(find, game, declared = secretsOf(game)) {
  const [preset] = Object.values(game.presets);
  const rules = game.id === 'towers' ? { ...preset, seconds: 10 } : preset;
  return find(game, declared, [playBotMatch(game, rules, SEED)]);
}

/** The game with one more field, `leak`, in each view. */
const showing = (game, leakOf) => ({
  ...game,
  view: (state, viewer) => ({ ...game.view(state, viewer), leak: leakOf(state, viewer) }),
});

/** The game with one more field, `kept`, in its state from the start. */
const keeping = (game, valueOf) => ({
  ...game,
  start: (...args) => ({ ...game.start(...args), kept: valueOf(...args) }),
  step: (state, ...rest) => ({ ...game.step(state, ...rest), kept: state.kept }),
});

const showingKeptInSetup = (game) => ({
  ...game,
  setup: (state) => ({ ...game.setup(state), leak: state.kept }),
});

test.each([arena, campaign, impostor, towers])(
  '$id passes both checks without a planted leak',
  (game) => {
    expect([findRandomnessLeaks, findSecretLeaks].flatMap((find) => leaksOf(find, game))).toEqual(
      [],
    );
  },
);

test("the randomness check rejects a turn's offer that shows a draw for a later turn", () => {
  const game = keeping(campaign, (_loadouts, _rules, rng) => rng.int(0, 1000));
  const current = (state) => {
    const turn = campaign.turns.current(state);
    return turn && { ...turn, offer: { ...turn.offer, leak: state.kept } };
  };
  expect(leaksOf(findRandomnessLeaks, { ...game, turns: { ...game.turns, current } })).toEqual([
    'the offer depends on the seed in leak',
  ]);
});

describe('the randomness check rejects a game', () => {
  const IN_EVERY_VIEW = [0, 1, 'all', 'spectator'].map(
    (viewer) => `view(${viewer}) depends on the seed in leak`,
  );
  const drawingAhead = (game) => ({
    ...game,
    step: (state, inputs, rng) => ({ ...game.step(state, inputs, rng), next: rng.int(1, 6) }),
  });
  const withGenerator = keeping(armies, (_loadouts, _rules, rng) => rng);
  const withSeed = keeping(towers, (_loadouts, _rules, rng) => rng.int(0, 2 ** 32 - 1));

  test.each([
    [
      'that shows a roll drawn for the next tick',
      showing(drawingAhead(arena), ({ next }) => next),
      IN_EVERY_VIEW,
    ],
    ['that shows a seed of its own', showing(withSeed, ({ kept }) => kept), IN_EVERY_VIEW],
    [
      'whose view draws from the generator',
      showing(withGenerator, ({ kept }) => kept.int(0, 999)),
      IN_EVERY_VIEW,
    ],
    [
      'that shows a draw to spectators only',
      showing(withSeed, ({ kept }, viewer) => viewer === 'spectator' && kept),
      ['view(spectator) depends on the seed in leak'],
    ],
    [
      'that shows one coin toss in its setup',
      showingKeptInSetup(keeping(arena, (_loadouts, _rules, rng) => rng.int(0, 1))),
      ['the setup depends on the seed in leak'],
    ],
  ])('%s', (_, game, leaks) => {
    expect(leaksOf(findRandomnessLeaks, game)).toEqual(leaks);
  });
});

describe('the secrets check rejects a game', () => {
  const toOthers = (seat, secret) =>
    [1 - seat, 'spectator'].map((viewer) => `view(${viewer}) shows ${secret} of seat ${seat}`);
  const ofBothSeats = (secret) => [0, 1].flatMap((seat) => toOthers(seat, secret)).sort();

  test.each([
    [
      'that leaks a secret of seat 0 only',
      showing(towers, ({ sides }) => sides[0].mana),
      toOthers(0, 'the mana'),
    ],
    [
      'that leaks a secret of seat 1 only',
      showing(towers, ({ sides }) => sides[1].mana),
      toOthers(1, 'the mana'),
    ],
    [
      "that hides the crew's routes but leaks the impostor's",
      showing(impostor, ({ plans }) => plans.map((plan) => plan.impostor.route)),
      ofBothSeats('the route of the impostor'),
    ],
    [
      'that leaks only the next stop of one crewmate',
      showing(impostor, ({ plans, cycle }) => placeIn(plans[1].crew[2].route, cycle + 1)),
      toOthers(1, 'the route of crewmate 3'),
    ],
    [
      'that leaks to spectators only',
      showing(towers, ({ sides }, viewer) => viewer !== 0 && viewer !== 1 && sides[0].mana),
      ['view(spectator) shows the mana of seat 0'],
    ],
    [
      'that leaks to the opponent only',
      showing(towers, ({ sides }, viewer) => viewer === 1 && sides[0].mana),
      ['view(1) shows the mana of seat 0'],
    ],
    [
      'that leaks through its setup',
      showingKeptInSetup(keeping(impostor, (plans) => plans[0].impostor.route.length)),
      ['the setup shows the route of the impostor of seat 0'],
    ],
    [
      'that leaks a copy made during a tick',
      showing(towers, ({ afterCommands }) => afterCommands.mana),
      ofBothSeats('the mana'),
    ],
    [
      'that leaks only near the end',
      showing(towers, ({ sides, countdown }) => countdown < 10 && sides[0].mana),
      toOthers(0, 'the mana'),
    ],
    [
      'that shows a player the order of their own reserve',
      showing(towers, ({ sides }, viewer) => viewer === 0 && sides[0].reserve),
      ['view(0) shows the order of the reserve of seat 0'],
    ],
  ])('%s', (_, game, leaks) => {
    expect(leaksOf(findSecretLeaks, game)).toEqual(leaks);
  });

  test('whose list of secrets leaves one out, or has one that changes nothing', () => {
    const secrets = { ...secretsOf(towers).secrets, 'the mana': { inState: (state) => state } };
    expect(leaksOf(findSecretLeaks, towers, { secrets })).toEqual([
      'sides.*.mana is hidden, but no listed secret changes it',
      'the mana of seat 0 was never changed, so it is not tested',
      'the mana of seat 1 was never changed, so it is not tested',
    ]);
  });
});
