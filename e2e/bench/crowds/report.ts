import { median, spread } from './statistics.ts';

const LABELS = {
  cpuPerSnapshot: 'CPU for a delivered snapshot, µs',
  corePercent: '% of a core',
  lateMs: 'p99 lateness, ms',
  backlog: 'rounds that the last connection is behind',
  bytes: 'bytes of a snapshot',
  inputTicks: 'p99 from input to snapshot, ticks',
  residentKb: 'resident KB for a connection',
  heapKb: 'heap and buffers, KB for a connection',
  capacity: 'matches admitted before the overload',
  asked: 'matches asked for',
  admitted: 'matches admitted',
  refused: 'matches refused (with none, the ceiling is higher)',
  pace: '% of their proper pace',
  generatorPercent: "% of the load generator's time (near 100, it is the limit)",
  tournamentSeconds: "seconds from a tournament's start to its first tick",
  burstAdmitted: 'matches admitted from one burst at an idle server',
  burstPace: '% of their proper pace, after that burst',
  eventsPerSecond: 'events a second for a visitor',
  kbPerSecond: 'KB a second for a visitor',
  events: 'events sent to the first spectator',
  cpuPerArrival: 'CPU for an arrival, µs',
  minutes: 'minutes from the start to the end',
  watcherKb: 'KB for a watcher',
  entrantKb: 'KB for an entrant, with their matches and reconnects',
  wholeKb: 'KB for a watcher of whole events',
  wholeRatio: 'whole events against changes',
  roomMegabits: 'Mbit/s for a room of such watchers',
  wholeRoomMegabits: 'Mbit/s for a room that gets whole events',
  finalKb: 'KB of the finished tournament as JSON',
  loadMs: 'ms to open it in the last round at 0.25 Mbit/s',
  changeLateMs: 'longest ms from sending a change to its arrival',
  drops: 'lost connections of the three phones',
  scriptKb: 'compressed JavaScript, KB',
  laptopFrames: '% of frames on time, laptop',
  phoneFrames: '% of frames on time, phone',
};

/** `runs` holds a list of results for each server. */
export function tableOf(runs) {
  const cells = (measure) =>
    Object.entries(runs).map(([name, results]) => [
      name,
      spread(results.map((run) => run[measure])),
    ]);
  return Object.fromEntries(
    Object.keys(runs.Muster[0]).map((measure) => [
      LABELS[measure],
      Object.fromEntries(cells(measure)),
    ]),
  );
}

/** Each goal whose workloads ran. Two figures are compared within a run, and the median decides. */
export function checkGoals(results) {
  const of = (workload, measure, name = 'Muster') =>
    results[workload]?.[name]?.map((run) => run[measure]);
  const paired = (combine) => (ours, theirs) =>
    theirs && ours?.map((value, run) => combine(value, theirs[run]));
  const [ratio, excess] = [paired((a, b) => a / b), paired((a, b) => a - b)];
  const cpu = (workload, name) => of(workload, 'cpuPerSnapshot', name);
  const atMost = (limit) => [`≤ ${limit}`, (value) => value <= limit];
  const atLeast = (limit) => [`≥ ${limit}`, (value) => value >= limit];
  const lateness = (name) => of('A1500', 'lateMs', name);

  return [
    ['B: CPU against the baseline', ratio(cpu('B'), cpu('B', 'baseline')), atMost(1.1)],
    ['B: CPU against Colyseus', ratio(cpu('B'), cpu('B', 'Colyseus')), atMost(0.84)],
    ['A150: CPU against Colyseus', ratio(cpu('A150'), cpu('A150', 'Colyseus')), atMost(1)],
    ['C: CPU against Colyseus', ratio(cpu('C'), cpu('C', 'Colyseus')), atMost(1.1)],
    ['A: CPU against the baseline', ratio(cpu('A'), cpu('A', 'baseline')), atMost(1.25)],
    // One round may be on its way.
    ['A1500: rounds behind', of('A1500', 'backlog'), atMost(1)],
    [
      "A1500: p99 lateness over the baseline's, ms",
      excess(lateness(), lateness('baseline')),
      atMost(10),
    ],
    ['A1500: cost of a match against A150', ratio(cpu('A1500'), cpu('A150')), atMost(1.2)],
    ['C: p99 from input to snapshot, ticks', of('C', 'inputTicks'), atMost(1.5)],
    ['A: bytes of a snapshot', of('A', 'bytes'), atMost(160)],
    ['Resident KB for a connection', of('memory', 'residentKb'), atMost(9)],
    ['Overload: % of the proper pace', of('overload', 'pace'), atLeast(95)],
    ['Overload in one burst: % of the proper pace', of('overload', 'burstPace'), atLeast(95)],
    // Its countdown is part of this.
    [
      "Overload: seconds to a tournament's first tick",
      of('overload', 'tournamentSeconds'),
      atMost(10),
    ],
    ['Swiss of 256: KB for a watcher', of('swiss', 'watcherKb'), atMost(1000)],
    ['Swiss of 256: KB for an entrant', of('swiss', 'entrantKb'), atMost(1000)],
    ['Swiss of 256: lost connections', of('swiss', 'drops'), atMost(0)],
    ['Quick Swiss of 32: lost connections', of('quick', 'drops'), atMost(0)],
    ['Compressed JavaScript, KB', of('browser', 'scriptKb'), atMost(220)],
    ['% of frames on time, laptop', of('browser', 'laptopFrames'), atLeast(95)],
    ['% of frames on time, phone', of('browser', 'phoneFrames'), atLeast(95)],
  ]
    .filter(([, values]) => values)
    .map(([name, values, [goal, holds]]) => [
      name,
      { measured: spread(values), goal, met: holds(median(values)) },
    ]);
}
