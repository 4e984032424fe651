import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { at } from '../../../shared/engine/at.ts';
import type { Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Glyph } from '../../ui/Icon.tsx';
import { useLagged } from '../../ui/use-lagged.ts';
import { GameBoard } from '../match/GameBoard.tsx';
import { Result, resultDelayMs } from '../match/Result.tsx';
import { ChapterButtons } from './ChapterButtons.tsx';
import { chaptersOf } from './chapters.ts';
import type { PlayableReplay } from './playable-replay.ts';
import styles from './ReplayPlayer.module.css';

const SPEEDS = [1, 2, 4, 0.5];

interface ReplayPlayerProps {
  replay: PlayableReplay;
  game: GameClient;
  mySeat: Seat | null;
  onClose: () => void;
  /** More buttons for the result. */
  children?: ReactNode;
}

export function ReplayPlayer({
  replay,
  game,
  mySeat,
  onClose,
  children,
}: ReplayPlayerProps): ReactNode {
  const [{ tick, isRunning }, setPlayhead] = useState({ tick: 0, isRunning: true });
  const [speedIndex, setSpeedIndex] = useState(0);
  const playButton = useRef<HTMLButtonElement>(null);
  const speed = at(SPEEDS, speedIndex);
  const last = replay.frames.length - 1;
  const { view, turn, durationMs } = at(replay.frames, tick);
  const chapters = useMemo(() => chaptersOf(replay.frames, game), [replay, game]);
  const hasChapters = chapters.length > 1;
  const isAtEnd = tick === last;
  const isPlaying = isRunning && !isAtEnd;

  useEffect(() => {
    window.scrollTo(0, 0);
    playButton.current?.focus({ preventScroll: true });
  }, []);

  // Delays count from when the frame was due, so that rendering time does not slow fast playback.
  const dueAt = useRef<number | null>(null);
  useEffect(() => {
    if (!isPlaying) {
      dueAt.current = null;
      return undefined;
    }
    const now = performance.now();
    const nextAt = Math.max(now, (dueAt.current ?? now) + durationMs / speed);
    const timer = setTimeout(() => {
      dueAt.current = nextAt;
      setPlayhead({ tick: tick + 1, isRunning: true });
    }, nextAt - now);
    return () => clearTimeout(timer);
  }, [isPlaying, tick, durationMs, speed]);

  const pauseAt = (to: number): void =>
    setPlayhead({ tick: Math.max(0, Math.min(last, to)), isRunning: false });
  const play = (): void => setPlayhead({ tick: isAtEnd ? 0 : tick, isRunning: true });
  const jumpTo = (to: number): void => {
    dueAt.current = null;
    setPlayhead({ tick: to, isRunning });
  };

  const { outcome } = replay.match;
  const showsResult = useLagged(isAtEnd, isRunning ? resultDelayMs(game, outcome) : 0) && isAtEnd;
  // A `tickMs` of 0 tells the board to show the tick at once, without animation.
  const tickMs = isRunning ? durationMs / speed : 0;
  const frame: Match = {
    ...replay.match,
    tick,
    view,
    // A match that was resigned in a turn ends on its result, and not on that turn.
    turn: isAtEnd ? null : turn,
    tickMs,
    outcome: isAtEnd ? outcome : null,
    phase: isAtEnd ? 'finished' : 'running',
  };

  return (
    <div className={clsx(styles.player, hasChapters && styles.withChapters)}>
      <GameBoard
        game={game}
        match={frame}
        mySeat={mySeat}
        label={replay.isWhatIf ? t`What if` : t({ message: 'Replay', context: 'status' })}
      >
        {showsResult && outcome && (
          <Result
            game={game}
            match={replay.match}
            outcome={outcome}
            mySeat={mySeat}
            isWhatIf={replay.isWhatIf}
          >
            {children}
            <Button onClick={onClose}>{t`Back`}</Button>
          </Result>
        )}
      </GameBoard>
      <div className={styles.controls} role="group" aria-label={t`Playback`}>
        {hasChapters && (
          <ChapterButtons
            className={styles.chapters}
            chapters={chapters}
            frame={frame}
            knowsWinners={mySeat !== null && !replay.isWhatIf}
            onJump={jumpTo}
          />
        )}
        <Button
          ref={playButton}
          className="primary square"
          aria-label={isPlaying ? t`Pause` : t({ message: 'Play', context: 'playback' })}
          onClick={isPlaying ? () => pauseAt(tick) : play}
        >
          <Glyph name={isPlaying ? 'pause' : 'play'} />
        </Button>
        <IconButton
          glyph="left"
          label={t`Step back`}
          aria-disabled={tick === 0}
          onClick={() => pauseAt(tick - 1)}
        />
        <input
          type="range"
          aria-label={game.tickNoun}
          aria-valuetext={game.describeTick(tick, view)}
          min={0}
          max={last}
          value={tick}
          onChange={({ target }) => pauseAt(target.valueAsNumber)}
        />
        <IconButton
          glyph="right"
          label={t`Step forward`}
          aria-disabled={isAtEnd}
          onClick={() => pauseAt(tick + 1)}
        />
        <Button
          className="quiet square"
          aria-label={t`Speed ${{ speed: formatNumber(speed) }}×`}
          onClick={() => setSpeedIndex((speedIndex + 1) % SPEEDS.length)}
        >
          {formatNumber(speed)}×
        </Button>
        <IconButton glyph="close" label={t`Close the replay`} onClick={onClose} />
      </div>
    </div>
  );
}
