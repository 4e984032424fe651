import type { Game, Gauge } from '../../../../shared/engine/game.ts';
import type { Replay } from '../../../../shared/engine/replay.ts';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import { simulate, type OnTick, type Simulation } from '../../../../shared/engine/simulation.ts';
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

type Replayer = (onTick?: OnTick) => Promise<Simulation>;

const fullness = (gauges: Gauge[]): number =>
  gauges.reduce((sum, { value, max }) => sum + Math.max(0, value) / max, 0) /
  Math.max(1, gauges.length);

/** By the scores where a game has them, and else by the health that each side had left. */
async function marginOf(
  game: Game,
  { outcome }: MatchRecord,
  replay: Replayer,
): Promise<number | null> {
  const [first, second] = outcome?.scores ?? [];
  if (first !== undefined && second !== undefined)
    return Math.ceil(
      (100 * Math.abs(first - second)) / Math.max(1, Math.abs(first) + Math.abs(second)),
    );
  if (!game.gauges) return null;
  const end = await replay();
  const [left, right] = game.gauges(end.setup(), end.view('all'));
  return Math.ceil(100 * Math.abs(fullness(left) - fullness(right)));
}

async function deficitOf(game: Game, winner: Seat | null, replay: Replayer): Promise<number> {
  if (!game.battlesWon || winner === null) return 0;
  let deficit = 0;
  await replay((simulation) => {
    const won = game.battlesWon?.(simulation.view('all')) ?? [0, 0];
    deficit = Math.max(deficit, won[otherSeat(winner)] - won[winner]);
  });
  return deficit;
}

/** Simulates the game only for a figure that its record does not give. */
export async function gameFigures(
  game: Game,
  match: MatchRecord,
  loadReplay: () => Promise<Replay>,
): Promise<GameFigures> {
  const replay: Replayer = async (onTick) => {
    const file = await loadReplay();
    return simulate(
      game,
      { ...file, loadouts: file.loadouts ?? [], rules: file.rules.values },
      match.tick,
      onTick,
    );
  };
  return {
    margin: await marginOf(game, match, replay),
    deficit: await deficitOf(game, match.outcome?.winner ?? null, replay),
    ticks: match.tick,
    seconds: async () => {
      let totalMs = 0;
      await replay((simulation) => {
        if (!simulation.outcome() && !simulation.turn())
          totalMs += match.tickMs ?? simulation.nextTickMs();
      });
      return Math.ceil(totalMs / 1000);
    },
  };
}
