import { resolveRules } from '../../../shared/engine/catalogue.ts';
import type { Army } from '../../../shared/games/armies/army.ts';
import { carriedNames } from '../../../shared/games/armies/campaign/market.ts';
import { armies } from '../../../shared/games/armies/game.ts';
import { parseLoadout } from '../../../shared/games/armies/loadout.ts';
import { COURSE } from '../../../shared/games/armies/puzzles/course.ts';
import { dailyId, dateOfDaily } from '../../../shared/games/armies/puzzles/daily-id.ts';
import type { SolvedPuzzle } from '../../../shared/games/armies/puzzles/puzzle.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import type {
  ChallengeView,
  CoursePuzzleView,
  DailyPuzzleView,
  PuzzleView,
} from '../../../shared/protocol/puzzle.ts';
import type { RouteBody } from '../../../shared/protocol/routes.ts';
import { message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { idFrom } from '../../lib/ids.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { Limits } from '../../lib/limits.ts';
import { RequestError, requestError, valueOrThrow } from '../../lib/request-error.ts';
import { WorkerModule } from '../../lib/worker-pool.ts';
import type { PuzzleStore } from '../../store/puzzle-store.ts';
import { addDays, today } from './calendar.ts';
import { presentChallenge, presentCoursePuzzle, presentDaily } from './present.ts';
import { search, type SearchTask } from './search-worker.ts';

const worker = new WorkerModule('server/features/puzzles/search-worker', { search });

const ID_PATTERN = /^[a-z0-9-]+$/;

const UNBEATEN = {
  code: 'ERR_UNBEATEN',
  ...message(
    'challenge.unbeaten',
    'the search found no army that beats this one, so it cannot be a puzzle',
  ),
} as const;

/** The course, the daily puzzles and the challenges. */
export class Puzzles {
  /** By player, who gets one search at a time, or by daily puzzle, whose callers share one. */
  private readonly locks = new KeyedMutex();
  /** Those that are waiting or under way. */
  private searchCount = 0;
  private isStopped = false;

  constructor(
    private readonly store: PuzzleStore<SolvedPuzzle>,
    private readonly limits: Limits,
  ) {}

  course(): Promise<CoursePuzzleView[]> {
    return Promise.resolve(COURSE.map(presentCoursePuzzle));
  }

  async daily(): Promise<DailyPuzzleView> {
    const date = today();
    return presentDaily(await this.find(dailyId(date)), date);
  }

  async view(id: string): Promise<PuzzleView> {
    const inCourse = COURSE.find((puzzle) => puzzle.id === id);
    if (inCourse) return presentCoursePuzzle(inCourse);
    const puzzle = await this.find(id);
    const date = dateOfDaily(puzzle.id);
    return date === null ? presentChallenge(puzzle) : presentDaily(puzzle, date);
  }

  /** Today's and yesterday's puzzles are made when first asked for. Older ones must be stored. */
  async find(idOrDaily: string): Promise<SolvedPuzzle> {
    const id = idOrDaily === 'daily' ? dailyId(today()) : idOrDaily;
    const date = dateOfDaily(id);
    const puzzle =
      date === today() || date === addDays(today(), -1)
        ? await this.findOrMake(id, null, { date })
        : (COURSE.find((each) => each.id === id) ??
          (ID_PATTERN.test(id) && (await this.store.find(id))));
    if (!puzzle)
      throw requestError(
        'ERR_NOT_FOUND',
        message('challenge.noSuchPuzzle', 'there is no puzzle {id}', { id: quote(id) }),
      );
    return puzzle;
  }

  async solution(id: string): Promise<{ army: Army }> {
    const puzzle = await this.find(id);
    if ((dateOfDaily(puzzle.id) ?? '') >= today())
      throw requestError(
        'ERR_WRONG_PHASE',
        message('challenge.solutionTomorrow', "today's solution is shown tomorrow"),
      );
    return { army: puzzle.solution };
  }

  async createChallenge(
    playerId: string,
    { army, loser, name = '', rules: choice }: RouteBody<'POST /api/puzzles/challenges'>,
  ): Promise<ChallengeView> {
    const { items, bans } = valueOrThrow(resolveRules(armies, choice)).values as Rules;
    const parse = (raw: unknown): Army => valueOrThrow(parseLoadout(raw, { items }));
    const request = {
      name,
      enemy: parse(army),
      rules: { items, bans },
      wanted: loser === undefined ? [] : carriedNames(parse(loser)),
    };
    const id = idFrom(JSON.stringify([playerId, request]));
    const puzzle = await this.findOrMake(id, playerId, { id, ...request });
    if (!puzzle) throw new RequestError(UNBEATEN);
    return presentChallenge(puzzle);
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return Promise.resolve();
  }

  private findOrMake(
    id: string,
    makerId: string | null,
    task: SearchTask,
  ): Promise<SolvedPuzzle | null> {
    return this.locks.run(makerId ?? id, async () => {
      const stored = await this.store.find(id);
      if (stored) return stored;
      if (makerId !== null) await this.requireRoomForChallenge(makerId);
      this.searchCount++;
      const made = await worker
        .run('search', [task], { priority: 'background', isNeeded: () => !this.isStopped })
        .finally(() => this.searchCount--);
      if (made) await this.store.add(made, makerId);
      return made;
    });
  }

  private async requireRoomForChallenge(makerId: string): Promise<void> {
    const count = await this.store.countMadeBy(makerId);
    if (count >= this.limits.challengesPerPlayer)
      throw requestError(
        'ERR_RATE_LIMIT',
        message('limits.challenges', 'you have made {count} challenges, which is the limit', {
          count,
        }),
      );
    if (this.searchCount >= this.limits.puzzleSearches)
      throw requestError(
        'ERR_UNAVAILABLE',
        message('challenge.busy', 'the server is busy with other challenges; try again'),
      );
  }
}
