import { t } from '@lingui/core/macro';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { Match } from '../../../../shared/protocol/match.ts';
import type { GameClient } from '../../../games/game-client.ts';
import { callApi } from '../../../net/http.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import { GameBoard } from '../../match/GameBoard.tsx';
import { Result, resultDelayMs } from '../../match/Result.tsx';
import type { PlayableReplay } from '../../replay/playable-replay.ts';
import { describeHighlight } from '../show/highlight-text.ts';
import type { TournamentProps } from '../TournamentLoader.tsx';
import { EmptyField, LoadingField } from './EmptyField.tsx';
import { excerptStart } from './excerpt.ts';
import { LINGER_MS } from './use-featured.ts';
import type { ShownHighlight } from './use-highlight-loop.ts';
import styles from './HighlightView.module.css';

/** How long a highlight stays if its replay does not come. */
const WITHOUT_REPLAY_MS = 10_000;

interface ExcerptProps {
  game: GameClient;
  replay: PlayableReplay;
  onDone: () => void;
}

function Excerpt({ game, replay: { frames, match }, onDone }: ExcerptProps): ReactNode {
  const [{ tick, shownAt }, setPlayhead] = useState(() => ({
    tick: excerptStart(frames, game),
    shownAt: performance.now(),
  }));
  const { view, turn, durationMs } = at(frames, tick);
  const isAtEnd = tick === frames.length - 1;
  const delayMs = resultDelayMs(game, match.outcome);
  const showsResult = useLagged(isAtEnd, delayMs);
  useEffect(() => {
    // Delays count from when the frame was due, so that rendering time does not slow the replay.
    const nextAt = Math.max(
      performance.now(),
      shownAt + (isAtEnd ? delayMs + LINGER_MS : durationMs),
    );
    const next = isAtEnd ? onDone : () => setPlayhead({ tick: tick + 1, shownAt: nextAt });
    const timer = setTimeout(next, nextAt - performance.now());
    return () => clearTimeout(timer);
  }, [tick, shownAt, isAtEnd, delayMs, durationMs, onDone]);

  const frame: Match = isAtEnd
    ? { ...match, tickMs: durationMs }
    : { ...match, tick, view, turn, tickMs: durationMs, outcome: null, phase: 'running' };
  return (
    <GameBoard game={game} match={frame} mySeat={null} label={t`Replay`}>
      {showsResult && match.outcome && (
        <Result game={game} match={match} outcome={match.outcome} mySeat={null}>
          {null}
        </Result>
      )}
    </GameBoard>
  );
}

async function loadReplay(matchId: string): Promise<PlayableReplay | null> {
  const [{ toPlayable }, file] = await Promise.all([
    import('../../replay/playable-replay.ts'),
    callApi('GET /api/matches/:id/replay', { params: { id: matchId } }),
  ]);
  const replay = file.ok ? toPlayable(file.value) : file;
  return replay.ok ? replay.value : null;
}

/** One of the night's highlights, with the end of its game. Key it by the highlight. */
export function HighlightView({
  tournament,
  game,
  highlight,
  onDone,
}: TournamentProps & ShownHighlight): ReactNode {
  const { title, sentence } = describeHighlight(tournament, highlight);
  const [replay, setReplay] = useState<PlayableReplay | null>();
  useEffect(() => {
    loadReplay(highlight.matchId).then(setReplay, () => setReplay(null));
  }, [highlight.matchId]);
  useEffect(() => {
    const timer = replay ? undefined : setTimeout(onDone, WITHOUT_REPLAY_MS);
    return () => clearTimeout(timer);
  }, [replay, onDone]);

  return (
    <section className={styles.view} aria-label={t`Highlight`}>
      <div className={styles.caption}>
        <h2>{title}</h2>
        <p>{sentence}</p>
      </div>
      <div data-part="featured">
        <Suspense fallback={<LoadingField />}>
          {replay && <Excerpt game={game} replay={replay} onDone={onDone} />}
          {replay === undefined && <LoadingField />}
          {replay === null && (
            <EmptyField>
              <p className="panel">{t`The replay could not be loaded.`}</p>
            </EmptyField>
          )}
        </Suspense>
      </div>
    </section>
  );
}
