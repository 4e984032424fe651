import { expect, test } from 'vitest';
import { measureNight, recordGames } from '../testing/human-pace.ts';
import { rngFor, SimulatedNight } from '../testing/simulated-night.ts';
import { enter, withdraw } from './entrants.ts';
import { standingsOf } from './standings.ts';

const REST_MS = 5000;
/** One's own rest, and then at most that of two others. */
const LONGEST_WAIT_MS = 3 * REST_MS;
const [SHORTEST_REMATCH_WAIT_MS, LONGEST_REMATCH_WAIT_MS] = [30_000, 300_000];

function randomGame(rng) {
  const ms = rng.int(20_000, 120_000);
  const roll = rng.int(1, 20);
  const seat = rng.int(0, 1);
  if (roll === 1) return { ms, ending: { forfeitedBy: seat }, missed: [seat] };
  return { ms, ending: { winner: roll <= 3 ? null : seat } };
}

/** A quarter arrive late. People take breaks, lose their connection, withdraw, and come back. */
function eventfulNight(size, minutes, rng) {
  const terms = { minutes, topCut: rng.pick([0, 4]), bestOf: rng.pick([1, 1, 3]) };
  const night = new SimulatedNight(terms, () => randomGame(rng));
  const late = Math.floor(size / 4);
  const anyTime = () => rng.int(1, minutes * 60_000 - 1);
  night.enter(size - late);
  for (let left = late; left > 0; left--) night.at(anyTime(), () => night.enter(1));
  for (let left = Math.min(2 * size, 60); left > 0; left--) {
    const entrant = rng.pick(night.record.entrants);
    const [from, to] = [anyTime(), anyTime()].sort((a, b) => a - b);
    const leave = rng.pick([
      () => (entrant.onBreak = 'chosen'),
      () => night.offline.add(entrant.playerId),
      () => withdraw(night.record, entrant, 'left'),
    ]);
    night.at(from, leave).at(Math.min(to, from + 90_000), () => {
      night.offline.delete(entrant.playerId);
      enter(night.record, { id: entrant.playerId });
    });
  }
  return night;
}

/** Follows a night without reading its queue, and collects every breach of the rules. */
function referee(night) {
  const breaches = [];
  const lastOpponent = new Map();
  const pairedAt = new Map();
  let waitingSince = new Map();
  const isRematch = (a, b) => lastOpponent.get(a) === b || lastOpponent.get(b) === a;
  const isHere = ({ absence, onBreak, playerId }) =>
    !absence && !onBreak && !night.offline.has(playerId);

  function afterStep(started) {
    const { now, record } = night;
    const note = (isBreach, rule, ids) => isBreach && breaches.push({ rule, ids, now });
    const pairs = started.filter(({ bracket }) => bracket === 'main').map(({ sides }) => sides);
    const playing = record.pairings.flatMap(({ session, result, sides }) =>
      session > 0 && !result ? sides : [],
    );
    const waiting = record.entrants
      .filter((each) => now < record.endsAt && isHere(each) && !playing.includes(each.id))
      .map(({ id }) => id);
    const waited = (id) => now - (waitingSince.get(id) ?? now);
    note(new Set(playing).size < playing.length, 'in two matches', playing);

    const overdue = [...waitingSince.keys()].filter((id) => waited(id) > LONGEST_WAIT_MS);
    for (const a of overdue) {
      for (const b of overdue.filter((id) => id > a)) {
        const mayWait = Math.min(waited(a), waited(b)) <= REST_MS + LONGEST_REMATCH_WAIT_MS;
        note(!isRematch(a, b) || !mayWait, 'kept waiting', [a, b]);
      }
    }
    for (const [a, b] of pairs) {
      note(![a, b].every((id) => isHere(night.entrant(id))), 'paired while away', [a, b]);
      note(now >= record.endsAt, 'paired too late', [a, b]);
      if (!isRematch(a, b)) continue;
      const wasAnotherFree = waiting.some((id) => !isRematch(a, id) && !isRematch(b, id));
      const wasAnotherComing = playing.some(
        (id) => !pairs.flat().includes(id) && !night.entrant(id).onBreak,
      );
      const matchMs = Math.min(...[a, b].map((id) => now - waited(id) - pairedAt.get(id)));
      const wasTooSoon =
        Math.max(waited(a), waited(b)) < Math.min(matchMs, SHORTEST_REMATCH_WAIT_MS);
      note(wasAnotherFree || (wasAnotherComing && wasTooSoon), 'needless rematch', [a, b]);
    }
    for (const [a, b] of pairs) lastOpponent.set(a, b).set(b, a);
    for (const id of pairs.flat()) pairedAt.set(id, now);
    waitingSince = new Map(waiting.map((id) => [id, waitingSince.get(id) ?? now]));
  }
  return { breaches, afterStep };
}

/** Spells an entrant's night, as in `WWDL`, and scores each letter by the two before it. */
function recount({ pairings }, id) {
  let letters = '';
  const forfeiters = new Set();
  for (const { bracket, sides, result, games } of pairings) {
    if (bracket !== 'main' || !sides.includes(id)) continue;
    const battles = games.filter(({ state }) => state === 'played').length;
    const wasFought = battles > Number(result.cause === 'no-show');
    if (sides[result.winner] !== id)
      letters += result.winner === null && result.cause === 'play' ? 'D' : 'L';
    else if (wasFought) letters += 'W';
    else forfeiters.add(sides[1 - result.winner]);
  }
  return [...letters].reduce(
    (sum, letter, index) =>
      sum + 'LDW'.indexOf(letter) * (letters.slice(0, index).endsWith('WW') ? 2 : 1),
    2 * forfeiters.size,
  );
}

test.each([
  ...[2, 3, 4, 5, 6, 7, 9].map((size) => ({ size, minutes: 20, nights: 12 })),
  { size: 24, minutes: 20, nights: 3 },
  { size: 63, minutes: 10, nights: 1 },
  { size: 256, minutes: 4, nights: 1 },
])('nights of $size keep the rules, with breaks and late arrivals', async (plan) => {
  for (let seed = 0; seed < plan.nights; seed++) {
    const night = eventfulNight(plan.size, plan.minutes, rngFor(`${plan.size} ${seed}`));
    const { breaches, afterStep } = referee(night);
    const { record } = await night.run(afterStep);
    const rows = standingsOf(record);
    expect(breaches, `seed ${seed}`).toEqual([]);
    expect([rows.length, record.pairings.filter(({ result }) => !result)]).toEqual([plan.size, []]);
    expect(rows.map(({ scores }) => scores.points)).toEqual(
      rows.map(({ entrant }) => recount(record, entrant.id)),
    );
  }
});

test('two pairs that never finish together still mix', async () => {
  let count = 0;
  const night = new SimulatedNight({}, () => ({
    ms: ++count === 1 ? 200_000 : 400_000,
    ending: { winner: 0 },
  }));
  const { record } = await night.enter(4).run();
  const opponents = record.pairings.flatMap(({ sides }) => (sides.includes(1) ? sides : []));
  expect(new Set(opponents).size).toBe(4);
});

test('house bots stay free for a person, and play no more than the person does', async () => {
  const night = new SimulatedNight({}, ({ sides }) => ({
    ms: sides.includes(1) ? 300_000 : 10_000,
    ending: { winner: 0 },
  }));
  const { record } = await night.enter(1).enter(15, 'easy').run();
  const [mine, ...others] = record.entrants.map(
    ({ id }) => record.pairings.filter(({ sides }) => sides.includes(id)).length,
  );
  // 30 minutes hold six matches of 5 minutes, if the person is never kept waiting.
  expect([mine, Math.max(...others)]).toEqual([6, 6]);
});

test.each(['campaign', 'armies'])(
  'in a night of 24 at %s, an entrant is building or battling at least four fifths of the time',
  async (game) => {
    const recorded = recordGames(game, 6);
    const { busy } = await measureNight({ game }, recorded, 0);
    const swiss = await measureNight({ game, format: 'swiss' }, recorded, 0);
    expect(busy).toBeGreaterThanOrEqual(0.8);
    expect(busy).toBeGreaterThan(swiss.busy + 0.1);
  },
);
