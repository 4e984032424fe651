import { at } from '../../engine/at.ts';
import type { Outcome } from '../../engine/game.ts';
import { bySeat, otherSeat, SEATS, type Seat } from '../../engine/seat.ts';
import { isFinished, levelsCleared, newBoard, type Board } from './board.ts';
import { hasBossLanded } from './boss.ts';
import { combine, type Input } from './input.ts';
import type { Kit, Loadout } from './kit.ts';
import type { Rules } from './rules.ts';
import { playTick } from './tick.ts';

/** A solo game, with one board, or a race, with two. */
export interface Contest {
  rules: Rules;
  /** The starting bonuses. Null in solo play, where they have no effect. */
  kits: (Kit | null)[];
  ticksLeft: number;
  boards: Board[];
  /** The seat that cleared the last level first, which breaks a tie. */
  firstToFinish: Seat | null;
}

export function startContest(loadouts: Loadout[], rules: Rules): Contest {
  const isSolo = loadouts.length === 1;
  const kits = loadouts.map(({ kit }) => (isSolo ? null : kit));
  return {
    rules,
    kits,
    ticksLeft: isSolo ? rules.soloTicks : rules.raceTicks,
    boards: kits.map((kit) => newBoard(rules, kit)),
    firstToFinish: null,
  };
}

export function stepContest(contest: Contest, inputs: Input[][]): Contest {
  const { rules } = contest;
  const mostCleared = Math.max(...contest.boards.map(levelsCleared));
  const isRace = contest.boards.length > 1;
  const boards = contest.boards.map((before, seat) => {
    const board = playTick(before, combine(inputs[seat] ?? []), rules);
    const cleared = levelsCleared(board);
    return isRace && cleared > mostCleared
      ? { ...board, score: board.score + rules.bonus * cleared }
      : board;
  });
  const winners = SEATS.filter((seat) => boards[seat]?.phase === 'won');
  const firstToFinish = winners.length === 1 ? at(winners, 0) : contest.firstToFinish;
  return { ...contest, ticksLeft: contest.ticksLeft - 1, boards, firstToFinish };
}

export function soloOutcome({ boards }: Contest, reason: string): Outcome {
  const { phase, score, level, clock } = at(boards, 0);
  return {
    winner: phase === 'won' ? 0 : null,
    reason,
    scores: [score],
    details: { level, levelTicks: clock },
  };
}

function outcomeAlone(contest: Contest): Outcome | null {
  const board = at(contest.boards, 0);
  if (board.phase === 'won') return soloOutcome(contest, 'cleared');
  if (board.phase === 'lost') return soloOutcome(contest, hasBossLanded(board) ? 'boss' : 'lives');
  return contest.ticksLeft === 0 ? soloOutcome(contest, 'time') : null;
}

function outcomeOfRace({ boards, ticksLeft, firstToFinish }: Contest): Outcome | null {
  const scores = bySeat((seat) => at(boards, seat).score);
  const leader = SEATS.find((seat) => scores[seat] > scores[otherSeat(seat)]);
  const isDecided =
    boards.every(isFinished) || (leader !== undefined && isFinished(at(boards, otherSeat(leader))));
  if (!isDecided && ticksLeft > 0) return null;
  if (leader === undefined && firstToFinish !== null) {
    return { winner: firstToFinish, reason: 'earlier', scores };
  }
  return { winner: leader ?? null, reason: isDecided ? 'score' : 'time', scores };
}

export const outcomeOf = (contest: Contest): Outcome | null =>
  contest.boards.length === 1 ? outcomeAlone(contest) : outcomeOfRace(contest);
