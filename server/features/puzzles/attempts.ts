import type { Army } from '../../../shared/games/armies/army.ts';
import { parseLoadout } from '../../../shared/games/armies/loadout.ts';
import { COURSE } from '../../../shared/games/armies/puzzles/course.ts';
import { dateOfDaily } from '../../../shared/games/armies/puzzles/daily-id.ts';
import {
  checkMarket,
  judge,
  rulesOf,
  starsForWin,
  type Attempt,
} from '../../../shared/games/armies/puzzles/puzzle.ts';
import type {
  AttemptReply,
  DailyStandings,
  PuzzleProgress,
  PuzzleSummary,
} from '../../../shared/protocol/puzzle.ts';
import { forPrograms } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { ProgressRecord, PuzzleProgressStore } from '../../store/puzzle-progress-store.ts';
import { streaksOf, today } from './calendar.ts';
import { presentProgress } from './present.ts';
import type { Puzzles } from './puzzles.ts';

const FIRST_ATTEMPTS = 20;
const TABLE_LENGTH = 50;

/** Returns the same record for a repeat of the last army, whose reply may have been lost. */
function withAttempt(
  before: ProgressRecord,
  army: Army,
  { won, cost, stars }: Attempt,
): ProgressRecord {
  const lastArmy = army.units.map(({ items }) => items.toSorted().join(' ')).join(', ');
  if (lastArmy === before.lastArmy) return before;
  const attempts = before.attempts + 1;
  const isBest = won && cost < (before.best?.cost ?? Infinity);
  return {
    ...before,
    attempts,
    firstStars: [...before.firstStars, stars].slice(0, FIRST_ATTEMPTS),
    lastArmy,
    best: isBest ? { cost, attempts, army, at: Date.now() } : before.best,
  };
}

/** Judges attempts, and keeps each player's progress. */
export class PuzzleAttempts {
  private readonly locks = new KeyedMutex();

  constructor(
    private readonly puzzles: Puzzles,
    private readonly store: PuzzleProgressStore,
  ) {}

  async attempt(playerId: string, puzzleId: string, raw: unknown): Promise<AttemptReply> {
    const puzzle = await this.puzzles.find(puzzleId);
    const parsed = valueOrThrow(parseLoadout(raw, rulesOf(puzzle)));
    const army = valueOrThrow(checkMarket(parsed, puzzle));
    const attempt = judge(army, puzzle);
    // An earlier day's solution is public, so its table and the streaks are final.
    if ((dateOfDaily(puzzle.id) ?? today()) !== today()) return { ...attempt, progress: null };
    return this.locks.run(playerId, async () => {
      const before = await this.recordOf(playerId, puzzle.id);
      const after = withAttempt(before, army, attempt);
      if (after !== before) await this.store.put(playerId, after);
      return { ...attempt, progress: presentProgress(after, puzzle) };
    });
  }

  async progress(playerId: string, puzzleId: string): Promise<PuzzleProgress> {
    const puzzle = await this.puzzles.find(puzzleId);
    return presentProgress(await this.recordOf(playerId, puzzle.id), puzzle);
  }

  async courseProgress(playerId: string): Promise<PuzzleProgress[]> {
    const records = await this.store.of(
      playerId,
      COURSE.map(({ id }) => id),
    );
    return COURSE.flatMap((puzzle) => {
      const record = records.find(({ puzzleId }) => puzzleId === puzzle.id);
      return record ? presentProgress(record, puzzle) : [];
    });
  }

  async summary(playerId: string): Promise<PuzzleSummary> {
    const wins = (await this.courseProgress(playerId)).flatMap(({ best }) => best ?? []);
    const dates = (await this.store.wonIds(playerId)).flatMap((id) => dateOfDaily(id) ?? []);
    return {
      solved: wins.length,
      total: COURSE.length,
      stars: wins.reduce((sum, { stars }) => sum + stars, 0),
      dailySolved: dates.length,
      ...streaksOf(dates, today()),
    };
  }

  async standings(puzzleId: string, viewerId?: string): Promise<DailyStandings> {
    const { id, par } = await this.puzzles.find(puzzleId);
    if (dateOfDaily(id) === null)
      throw requestError(
        'ERR_NOT_FOUND',
        forPrograms(`${quote(id)} has no table, since it is no daily puzzle`),
      );
    const records = await this.store.standings(id, TABLE_LENGTH, viewerId);
    const standings = records.map(({ rank, playerId, name, cost, attempts }) => {
      return { rank, playerId, name, cost, attempts, stars: starsForWin(cost, par) };
    });
    return {
      standings: standings.slice(0, TABLE_LENGTH),
      count: records[0]?.count ?? 0,
      own: standings.find(({ playerId }) => playerId === viewerId) ?? null,
    };
  }

  private async recordOf(playerId: string, puzzleId: string): Promise<ProgressRecord> {
    const [stored] = await this.store.of(playerId, [puzzleId]);
    return stored ?? { puzzleId, attempts: 0, firstStars: [], lastArmy: '', best: null };
  }
}
