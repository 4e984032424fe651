import { t } from '@lingui/core/macro';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { ErrorInfo } from '../../../../shared/engine/result.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { DailyPuzzleView } from '../../../../shared/protocol/puzzle.ts';
import { PuzzleBoard } from '../../../games/armies/puzzles/PuzzleBoard.tsx';
import { DAILY_PATH } from '../../../net/address.ts';
import { identity } from '../../../net/identity.ts';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { useSize } from '../../../ui/use-size.ts';
import { Banner } from '../../Banner.tsx';
import { After } from '../After.tsx';
import { boardProps } from '../board-props.ts';
import { postAttempt } from '../progress/send-attempts.ts';
import { NameDialog } from './NameDialog.tsx';
import { TableButton } from './TableButton.tsx';
import { dayText, rankText } from './text.ts';
import { useDaily, type Daily } from './use-daily.ts';

const NEEDS_NAME: ErrorInfo = {
  code: 'ERR_UNAUTHORIZED',
  message: t`Today’s puzzle needs a name, so there was no fight.`,
};

function AfterWin({ daily }: { daily: Daily }): ReactNode {
  return (
    <After text={rankText(daily.table.value)}>
      {daily.result && (
        <CopyButton text={daily.result} label={t`Copy result`} className="primary" />
      )}
      <TableButton daily={daily} label={t`See the table`} />
    </After>
  );
}

interface DailyBoardProps {
  puzzle: DailyPuzzleView;
  onOpenToday: () => void;
}

export function DailyBoard({ puzzle, onOpenToday }: DailyBoardProps): ReactNode {
  const [wasLate, setLate] = useState(false);
  const [waitingFight, setWaitingFight] = useState<{ resume: () => void } | null>(null);
  const [banner, bannerSize] = useSize();
  const daily = useDaily(puzzle, wasLate);
  const { isOver } = daily;
  const defaults = boardProps(puzzle);

  /** Attempts count, so the battle is shown only once the server has this one. */
  const fight = async (army: Army): Promise<ErrorInfo | null> => {
    if (isOver) return null;
    if (!identity.get()) {
      await new Promise<void>((resume) => setWaitingFight({ resume }));
      setWaitingFight(null);
    }
    const player = identity.get();
    if (!player) return NEEDS_NAME;
    const reply = await postAttempt(player, puzzle.id, army);
    if (!reply.ok) return reply.error;
    setLate(reply.value.progress === null);
    return null;
  };

  // The board shrinks by the height of the banner, as it does for the site's own.
  const sizes = { '--covered': `calc(var(--banners) + ${bannerSize?.height ?? 0}px)` };
  return (
    <div style={sizes as CSSProperties}>
      <div ref={banner} aria-live="polite">
        {isOver && (
          <Banner text={t`This day is over. Attempts do not count, and the solution is open.`}>
            <Link href={DAILY_PATH} className="button" onClick={onOpenToday}>
              {t`Today’s puzzle`}
            </Link>
          </Banner>
        )}
      </div>
      <PuzzleBoard
        {...defaults}
        caption={t`Daily puzzle, ${{ date: dayText(puzzle.date) }}`}
        best={daily.progress?.best ?? null}
        onFight={fight}
        fetchSolution={isOver ? defaults.fetchSolution : null}
        tools={
          <TableButton
            daily={daily}
            label={t({
              message: 'Table',
              context: 'standings',
              comment: 'A button that opens the day’s list of winners.',
            })}
          />
        }
        renderAfter={({ won }) => won && !isOver && <AfterWin daily={daily} />}
      />
      {waitingFight && <NameDialog onClose={waitingFight.resume} />}
    </div>
  );
}
