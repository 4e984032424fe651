import type { Outcome } from '../../../shared/engine/game.ts';
import { NO_BATTLE } from '../../../shared/engine/no-battle.ts';
import { readReplay, verifyReplay, type Replay } from '../../../shared/engine/replay.ts';
import { fail, succeed, type Result } from '../../../shared/engine/result.ts';
import { createRng } from '../../../shared/engine/rng.ts';
import { selfPlay } from '../../../shared/engine/self-play.ts';
import type { OnTick } from '../../../shared/engine/simulation.ts';
import { games } from '../../../shared/games/registry.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { forPrograms } from '../../../shared/text/message.ts';

/** A replay simulated into one frame per tick, so that seeking is instant. */
export interface PlayableReplay {
  /** True for a hypothetical battle, such as the coach's suggestion or a workshop test. */
  isWhatIf: boolean;
  /** The match as it ended. */
  match: Match;
  /** One per tick, starting at tick 0. */
  frames: (Pick<Match, 'view' | 'turn'> & { durationMs: number })[];
}

/** The part of a replay that does not depend on loadouts or inputs. */
type BattleInfo = Pick<
  Replay,
  'matchId' | 'game' | 'gameVersion' | 'rules' | 'players' | 'seed' | 'endedAt' | 'relayed'
>;

/** Runs `play`, and records a frame each time that it calls `onTick`. */
function recordFrames(
  replay: BattleInfo,
  isWhatIf: boolean,
  play: (onTick: OnTick) => Result<Outcome>,
): Result<PlayableReplay> {
  const frames: PlayableReplay['frames'] = [];
  let setup: unknown = null;
  const outcome = play((simulation) => {
    setup ??= simulation.setup();
    const turn = simulation.turn();
    frames.push({
      view: simulation.view('all'),
      turn: turn && { number: turn.number, waitingFor: [], offer: turn.offer },
      durationMs: simulation.nextTickMs(),
    });
  });
  if (!outcome.ok) return outcome;
  if (frames.length === 0) return NO_BATTLE;

  const match: Match = {
    id: replay.matchId,
    game: replay.game,
    rules: replay.rules,
    phase: 'finished',
    seats: replay.players.map((name) => ({
      playerId: '',
      name,
      ready: true,
      online: false,
      bot: false,
      rating: null,
    })),
    private: false,
    reservedFor: null,
    deadline: null,
    turn: null,
    now: replay.endedAt,
    tickMs: null,
    setup,
    tick: frames.length - 1,
    view: frames.at(-1)?.view,
    outcome: outcome.value,
    abortReason: null,
    rematchId: null,
    quick: false,
    rated: false,
    binding: false,
    series: null,
    tournamentId: null,
    paused: false,
    resumeAt: null,
    relayed: replay.relayed ?? false,
    solo: replay.players.length === 1,
  };
  return succeed({ isWhatIf, match, frames });
}

export const toPlayable = (replay: Replay): Result<PlayableReplay> =>
  recordFrames(replay, false, (onTick) => verifyReplay(replay, games, onTick));

export function fileToPlayable(text: string): Result<PlayableReplay> {
  const replay = readReplay(text);
  return replay.ok ? toPlayable(replay.value) : replay;
}

/** Simulates the same match with other loadouts. House bots supply any live input and decisions. */
export function whatIf(replay: BattleInfo, loadouts: unknown[]): Result<PlayableReplay> {
  const game = games.find(replay.game, replay.gameVersion);
  if (!game.ok) return game;
  return recordFrames(replay, true, (onTick) => {
    const script = { rules: replay.rules.values, loadouts, seed: replay.seed };
    const botRng = createRng(replay.seed);
    const outcome = selfPlay(
      game.value,
      script,
      ['hard', 'hard'],
      botRng,
      onTick,
    ).simulation.outcome();
    if (outcome) return succeed(outcome);
    // eslint-disable-next-line lingui/no-unlocalized-strings -- Only a broken game has no end.
    return fail('ERR_BAD_REQUEST', forPrograms('that battle has no end'));
  });
}
