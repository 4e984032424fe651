// Non-interference checks: change one hidden thing, and whoever must not know it sees no difference.
// `game-secrets.ts` says what each game hides. Each check returns a sentence for each leak.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { createRng } from '../engine/rng.ts';
import { otherSeat, SEATS } from '../engine/seat.ts';
import { simulate } from '../engine/simulation.ts';
import { anySeed, SEED } from './seeds.ts';

/** The setup and a turn's offer go to everybody, so each is checked like one more viewer. */
const PUBLIC = ['setup', 'offer'];
const AUDIENCES = [...PUBLIC, 0, 1, 'spectator', 'all'];
/** A changed loadout is replayed up to each of these ticks. */
const REPLAY_LENGTHS = [0, 1, 4, 12, 150];
const SAMPLES_PER_MATCH = 40;
const OTHER_SEEDS = fc.sample(fc.noBias(anySeed), 10);

const nameOf = (audience) => (PUBLIC.includes(audience) ? `the ${audience}` : `view(${audience})`);

const shownIn = (game, state) => (audience) => {
  if (audience === 'offer') return game.turns?.current(state)?.offer;
  return audience === 'setup' ? game.setup(state) : game.view(state, audience);
};

const isSampled = (game, tick, states) =>
  tick <= 2 ||
  tick % Math.ceil(states.length / SAMPLES_PER_MATCH) === 0 ||
  Boolean(game.turns?.current(states[tick]));

/** The inputs of a tick in which nobody does anything. */
const noInputs = (game, state) =>
  SEATS.map((seat) =>
    game.turns?.current(state)?.seats.includes(seat)
      ? [game.turns.defaultDecision(state, seat)]
      : [],
  );

/** Calls back with the state at the start and after each tick. */
const replay = (game, script, lastTick, onState) =>
  simulate(game, script, lastTick, ({ state, tick }) => onState(state, tick));

const isObject = (value) => typeof value === 'object' && value !== null;

/** The paths of the plain values that differ, with `*` for a list index, as in `sides.*.mana`. */
function differences(a, b, path = []) {
  if (!isObject(a) && !isObject(b)) return a === b ? [] : [path.join('.')];
  const [left, right] = [a, b].map((each) => (isObject(each) ? each : {}));
  return Object.keys({ ...left, ...right }).flatMap((key) =>
    differences(left[key], right[key], [...path, /^\d+$/.test(key) ? '*' : key]),
  );
}

/**
 * Replays each match with other seeds. Only the fields in `randomFields` may differ, so any other
 * field that holds the generator's state, or a number drawn for later use, is reported.
 */
export function findRandomnessLeaks(game, { randomFields = [] }, matches) {
  const leaks = new Set();
  for (const { states, script } of matches) {
    for (const [index, seed] of OTHER_SEEDS.entries()) {
      // The short replays are for a single coin toss at the start, which one seed could miss.
      replay(game, { ...script, seed }, index === 0 ? states.length - 1 : 2, (state, tick) => {
        if (!isSampled(game, tick, states)) return;
        const [original, changed] = [shownIn(game, states[tick]), shownIn(game, state)];
        for (const audience of AUDIENCES) {
          for (const field of differences(original(audience), changed(audience))) {
            const isAllowed = audience !== 'setup' && tick > 0 && randomFields.includes(field);
            if (!isAllowed) leaks.add(`${nameOf(audience)} depends on the seed in ${field}`);
          }
        }
      });
    }
  }
  return [...leaks].sort();
}

/** Calls `compare` with pairs of states that differ only in one secret of one seat. */
function varySecret(game, { inLoadout, inState }, seat, { states, script }, compare) {
  for (const lastTick of inLoadout ? REPLAY_LENGTHS.filter((tick) => tick < states.length) : []) {
    const inputs = script.inputs.filter(([tick]) => tick <= lastTick);
    const loadout = inLoadout(script.loadouts[seat], { seat, lastTick, inputs });
    if (!loadout) continue;
    const changed = { ...script, loadouts: script.loadouts.with(seat, loadout) };
    replay(game, changed, lastTick, (state, tick) => compare(states[tick], state));
  }
  for (const [tick, state] of inState ? states.slice(0, -1).entries() : []) {
    if (!isSampled(game, tick, states)) continue;
    const pair = [state, inState(state, seat)];
    compare(...pair);
    // A tick may copy the secret to a part of the state that is public.
    compare(...pair.map((each) => game.step(each, noInputs(game, each), createRng(SEED))));
  }
}

/** Changes each secret of each seat separately. It also reports a list of secrets that has gaps. */
export function findSecretLeaks(game, { secrets = {} }, matches) {
  const leaks = new Set();
  const untested = new Set(
    matches.flatMap(({ states }) =>
      states
        .filter((_, tick) => isSampled(game, tick, states))
        .flatMap((state) => differences(game.view(state, 'all'), game.view(state, 'spectator'))),
    ),
  );
  for (const [name, secret] of Object.entries(secrets)) {
    for (const seat of SEATS) {
      const title = `${name} of seat ${seat}`;
      const audiences = [...PUBLIC, otherSeat(seat), 'spectator'];
      if (secret.isHiddenFromOwner) audiences.push(seat);
      let wasChanged = false;
      const compare = (...pair) => {
        wasChanged ||= !isDeepStrictEqual(...pair);
        const [original, changed] = pair.map((state) => shownIn(game, state));
        for (const audience of audiences) {
          if (JSON.stringify(original(audience)) === JSON.stringify(changed(audience))) continue;
          leaks.add(`${nameOf(audience)} shows ${title}`);
        }
        if (untested.size === 0) return;
        for (const field of differences(original('all'), changed('all'))) untested.delete(field);
      };
      for (const match of matches) varySecret(game, secret, seat, match, compare);
      if (!wasChanged) leaks.add(`${title} was never changed, so it is not tested`);
    }
  }
  for (const field of untested) leaks.add(`${field} is hidden, but no listed secret changes it`);
  return [...leaks].sort();
}
