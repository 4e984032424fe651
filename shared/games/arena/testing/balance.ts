import { createRng } from '../../../engine/rng.ts';
import { SEED } from '../../../testing/seeds.ts';
import { botLoadout } from '../bot.ts';
import { BUILDS } from '../builds.ts';
import { fight } from '../fight.ts';
import { CLASSES, DUEL, TEMPERAMENTS } from '../rules.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percentFor = (seat, { winner }) => (winner === null ? 50 : winner === seat ? 100 : 0);

/** Scores in percent over duels of uniformly random loadouts, a draw counting half. */
export function measureBalance(count) {
  const rng = createRng(SEED);
  const duels = Array.from({ length: count }, () => {
    const pair = [rng.pick(BUILDS.duel), rng.pick(BUILDS.duel)];
    return { pair, ...fight(pair, DUEL, rng) };
  });
  const againstOthers = (field) => (value) => [
    value,
    mean(
      duels
        .filter(({ pair: [a, b] }) => (a[field] === value) !== (b[field] === value))
        .map(({ pair, outcome }) => percentFor(pair[0][field] === value ? 0 : 1, outcome)),
    ),
  ];
  return {
    ...Object.fromEntries(CLASSES.map(againstOthers('class'))),
    ...Object.fromEntries(TEMPERAMENTS.map(againstOthers('temperament'))),
    seatA: mean(duels.map(({ outcome }) => percentFor(0, outcome))),
    rounds: mean(duels.map(({ rounds }) => rounds)),
  };
}

/** Each level chooses some loadouts, which then meet at random, in either seat. */
export function measureBots(rules, choices, fights) {
  const rng = createRng(SEED);
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((level) =>
    Array.from({ length: choices }, () => botLoadout(rules, rng, level)),
  );
  const score = (ours, theirs) =>
    mean(
      Array.from({ length: fights }, (_, index) => {
        const pair = [rng.pick(ours), rng.pick(theirs)];
        return percentFor(index % 2, fight(index % 2 ? pair.reverse() : pair, rules, rng).outcome);
      }),
    );
  const distinct = (loadouts) =>
    new Set(loadouts.map((each) => JSON.stringify({ ...each, name: '', trait: '' }))).size;
  return {
    normalOverEasy: score(normal, easy),
    hardOverNormal: score(hard, normal),
    hardOverEasy: score(hard, easy),
    hardBuilds: distinct(hard),
  };
}
