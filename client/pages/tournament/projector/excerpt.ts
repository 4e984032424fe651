import type { GameClient } from '../../../games/game-client.ts';
import { chaptersOf } from '../../replay/chapters.ts';
import type { PlayableReplay } from '../../replay/playable-replay.ts';

const MAX_MS = 20_000;

/** The first tick of a highlight: a replay's last chapter, or as much of its end as is bearable. */
export function excerptStart(
  frames: Pick<PlayableReplay['frames'][number], 'view' | 'durationMs'>[],
  game: Pick<GameClient, 'chapterOf'>,
): number {
  const earliest = chaptersOf(frames, game).at(-1)?.firstTick ?? 0;
  let tick = frames.length - 1;
  for (let ms = 0; tick > earliest; tick--) {
    ms += frames[tick - 1]?.durationMs ?? 0;
    if (ms > MAX_MS) break;
  }
  return tick;
}
