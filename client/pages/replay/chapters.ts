import type { Chapter, GameClient } from '../../games/game-client.ts';

export interface ReplayChapter extends Chapter {
  firstTick: number;
  /** The first tick that shows its winner. Undefined if the match was broken off before it. */
  decidingTick?: number;
}

/** Empty for a game without chapters. */
export function chaptersOf(
  frames: readonly { view: unknown }[],
  game: Pick<GameClient, 'chapterOf'>,
): ReplayChapter[] {
  const chapters = new Map<number, ReplayChapter>();
  for (const [tick, { view }] of frames.entries()) {
    const chapter = game.chapterOf?.(view);
    if (!chapter) break;
    const known = chapters.get(chapter.number);
    if (known?.decidingTick !== undefined) continue;
    chapters.set(chapter.number, {
      ...chapter,
      firstTick: known?.firstTick ?? tick,
      decidingTick: chapter.winner === undefined ? undefined : tick,
    });
  }
  return [...chapters.values()];
}

export const chapterAt = (chapters: ReplayChapter[], tick: number): ReplayChapter | undefined =>
  chapters.findLast(({ firstTick }) => firstTick <= tick);
