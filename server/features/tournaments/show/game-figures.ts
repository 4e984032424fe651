import type { Game, Gauge } from '../../../../shared/engine/game.ts';
import type { Replay } from '../../../../shared/engine/replay.ts';
import { otherSeat } from '../../../../shared/engine/seat.ts';
import { simulate, type Simulation } from '../../../../shared/engine/simulation.ts';
import { WorkerModule } from '../../../lib/worker-pool.ts';
import type { MatchRecord } from '../../../store/match-record.ts';

/** What the highlights compare in a game that was fought to its end. */
export interface GameFigures {
  /** How far apart the sides ended, in percent. Null if the game has no measure of that. */
  margin: number | null;
  /** The most battles by which its winner was behind. */
  deficit: number;
  ticks: number;
  /** At the pace at which it was played, without the time for decisions. */
  seconds: () => Promise<number>;
}

const fullness = (gauges: Gauge[]): number =>
  gauges.reduce((sum, { value, max }) => sum + Math.max(0, value) / max, 0) /
  Math.max(1, gauges.length);

function marginOfScores({ outcome }: MatchRecord): number | null {
  const [first, second] = outcome?.scores ?? [];
  if (first === undefined || second === undefined) return null;
  return Math.ceil(
    (100 * Math.abs(first - second)) / Math.max(1, Math.abs(first) + Math.abs(second)),
  );
}

function marginOfHealth(end: Simulation): number | null {
  const [left, right] = end.game.gauges?.(end.setup(), end.view('all')) ?? [];
  return left && right ? Math.ceil(100 * Math.abs(fullness(left) - fullness(right))) : null;
}

/** The figures that only running the game again can give. `tickMs` is its fixed pace, if any. */
export function replayFigures(
  game: Game,
  replayJson: string,
  tickMs: number | null,
): { margin: number | null; deficit: number; seconds: number } {
  const { seed, rules, loadouts, inputs, ticks, outcome } = JSON.parse(replayJson) as Replay;
  const { winner } = outcome;
  let [deficit, totalMs] = [0, 0];
  const script = { seed, rules: rules.values, loadouts: loadouts ?? [], inputs };
  const end = simulate(game, script, ticks, (simulation) => {
    if (!simulation.outcome() && !simulation.turn()) totalMs += tickMs ?? simulation.nextTickMs();
    const won = game.battlesWon?.(simulation.view('all'));
    if (won && winner !== null) deficit = Math.max(deficit, won[otherSeat(winner)] - won[winner]);
  });
  return { margin: marginOfHealth(end), deficit, seconds: Math.ceil(totalMs / 1000) };
}

const worker = new WorkerModule('server/features/tournaments/show/game-figures', { replayFigures });

/** The margin is by the scores where a game has them, and else by the health that each side had left. */
export async function gameFigures(
  game: Game,
  match: MatchRecord,
  loadReplayJson: () => Promise<string>,
): Promise<GameFigures> {
  const runAgain = async (): Promise<ReturnType<typeof replayFigures>> =>
    worker.run('replayFigures', [game, await loadReplayJson(), match.tickMs], {
      priority: 'background',
    });
  const margin = marginOfScores(match);
  const isRecordEnough = !game.battlesWon && (margin !== null || !game.gauges);
  const replayed = isRecordEnough ? undefined : await runAgain();
  return {
    margin: margin ?? replayed?.margin ?? null,
    deficit: replayed?.deficit ?? 0,
    ticks: match.tick,
    seconds: async () => (replayed ?? (await runAgain())).seconds,
  };
}
