import { resolveRules } from '../../../../shared/engine/catalogue.ts';
import { selfPlay } from '../../../../shared/engine/self-play.ts';
import { games } from '../../../../shared/games/registry.ts';
import { rngFor, SimulatedNight } from './simulated-night.ts';

// The pace is an assumption, not a measurement of people. Every range is drawn from evenly.
const LOADOUT_SECONDS = { armies: [30, 90], campaign: [10, 40] };
const TURN_SECONDS = [15, 45];
/** Each person takes this share of those times, all night. */
const OWN_PERCENT = [75, 125];

/** Real games between house bots: each one's winner, time of battle, and the seconds of its turns. */
export function recordGames(gameId, count, level = 'normal') {
  const game = games.find(gameId).value;
  const rules = resolveRules(game, undefined, game.competitivePreset).value.values;
  return Array.from({ length: count }, (_, index) => {
    const rng = rngFor(`${gameId} ${index}`);
    const loadouts = [0, 1].map(() => game.bot.loadout(rules, rng, level));
    const seed = rng
      .int(1, 2 ** 31)
      .toString(16)
      .padStart(32, '7');
    const played = { battleMs: 0, turns: [] };
    const { simulation } = selfPlay(game, { rules, loadouts, seed }, [level, level], rng, (now) => {
      if (now.turn()) played.turns.push(now.turn().seconds);
      else if (!now.outcome()) played.battleMs += now.nextTickMs();
    });
    return { ...played, winner: simulation.outcome().winner };
  });
}

/** The spans in which each of two people is building or battling, and when their game ends. */
function timeGame({ battleMs, turns }, { game, prepareSeconds }, percents, rng, startsAt) {
  const stops = [
    [LOADOUT_SECONDS[game], prepareSeconds],
    ...turns.map((deadline) => [TURN_SECONDS, deadline]),
  ];
  const spans = [];
  let now = startsAt;
  for (const [[least, most], deadline] of stops) {
    const buildMs = percents.map((percent) =>
      Math.min(deadline * 1000, (rng.int(least * 1000, most * 1000) * percent) / 100),
    );
    // Whoever is ready first is idle until the other is.
    const battleAt = now + Math.max(...buildMs);
    const endsAt = battleAt + battleMs / stops.length;
    for (const ms of buildMs) spans.push([now, now + ms], [battleAt, endsAt]);
    now = endsAt;
  }
  return { spans, ms: Math.ceil(now - startsAt) };
}

/**
 * Plays a night of 24 people, and returns the share of the time in which one is building or battling:
 * `busy` until time is up, and `busyToEnd` until the last result. `inMatch` adds waiting after Ready.
 */
export async function measureNight(terms, recorded, seed) {
  const rng = rngFor(seed);
  const percents = Array.from({ length: 24 }, () => rng.int(...OWN_PERCENT));
  const [building, matches] = [[], []];
  const night = new SimulatedNight(terms, ({ sides }) => {
    const played = rng.pick(recorded);
    const theirs = sides.map((id) => percents[id - 1]);
    const { spans, ms } = timeGame(played, night.record.terms, theirs, rng, night.now);
    building.push(...spans);
    matches.push(...sides.map(() => [night.now, night.now + ms]));
    return { ms, ending: { winner: played.winner === null ? null : rng.int(0, 1) } };
  });
  await night.enter(percents.length).run();
  const shareUntil = (spans, end) =>
    spans.reduce((sum, [from, to]) => sum + Math.max(0, Math.min(to, end) - from), 0) /
    (end * percents.length);
  const { endsAt = night.now, pairings } = night.record;
  const repeats = pairings.filter(({ sides }, index) => {
    const previous = pairings.slice(0, index).findLast((each) => each.sides.includes(sides[0]));
    return previous?.sides.includes(sides[1]);
  });
  return {
    busy: shareUntil(building, endsAt),
    busyToEnd: shareUntil(building, night.now),
    inMatch: shareUntil(matches, endsAt),
    rematches: repeats.length / pairings.length,
  };
}
