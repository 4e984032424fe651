import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { bySeat, type BySeat } from '../../../../../shared/engine/seat.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { rulesOf } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { customItemsAmong, viewOf, type Setup } from '../../../../../shared/games/armies/view.ts';
import type { PuzzleView } from '../../../../../shared/protocol/puzzle.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Glyph } from '../../../../ui/Icon.tsx';
import { RoundAnnouncer } from '../../../RoundAnnouncer.tsx';
import { Battlefield } from '../../battle/Battlefield.tsx';
import { commentate } from '../../battle/commentary.tsx';
import { TotalHealth } from '../../battle/TotalHealth.tsx';
import { useSounds } from '../../battle/use-sounds.ts';
import { countStanding, historyOf, latestOf, totalsOf } from '../../scene/history.ts';
import { healthIn } from '../../scene/round.ts';
import { DECIDING_MS } from '../../scene/timing.ts';
import { usePlayback } from '../../scene/use-playback.ts';
import { paceWithin, ROUNDS_MS } from './pace.ts';
import styles from './PuzzleBattle.module.css';

const NAMES: BySeat<string> = [
  t({
    message: 'Amber',
    comment: 'The name of a side, after its colour. It stands where a player’s name would.',
  }),
  t({
    message: 'Azure',
    comment: 'The name of a side, after its colour. It stands where a player’s name would.',
  }),
];
const SEATS = NAMES.map((name) => ({ name }));

/** The rounds are too fast for a remark each, so only the first and those with a death get one. */
function remarkAt(setup: Setup, round: number): ReactNode {
  const standing = historyOf(setup, round).map(({ hp }) => countStanding(hp.flat()));
  const tick = Math.max(Math.min(round, 1), standing.indexOf(Math.min(...standing)));
  const view = viewOf(latestOf(historyOf(setup, tick)));
  return commentate({ seats: SEATS, setup, tick, view, tickMs: 0 }, null)?.text;
}

interface PuzzleBattleProps {
  puzzle: PuzzleView;
  army: Army;
  isSolution: boolean;
  renderHead: (isOver: boolean) => ReactNode;
  /** The result, which is shown beside the field once the battle is over. */
  children: ReactNode;
}

/** Plays an army's battle against a puzzle's enemy. Give it a new `key` for each battle. */
export function PuzzleBattle(props: PuzzleBattleProps): ReactNode {
  const { puzzle, army, isSolution, renderHead, children } = props;
  const [setup] = useState<Setup>(() => ({
    armies: [army, puzzle.enemy],
    ...customItemsAmong(rulesOf(puzzle).items),
  }));
  const totalMs = ROUNDS_MS[puzzle.kind === 'course' && puzzle.isTutorial ? 'tutorial' : 'other'];
  const pace = useMemo(
    () => paceWithin(totalMs, historyOf(setup, Infinity).length - 1),
    [totalMs, setup],
  );
  const [ending, setEnding] = useState<'watched' | 'skipped' | null>(null);
  const { shown, tickMs, winner } = usePlayback(setup, pace, ending === 'skipped');
  const { landedTick, formation } = shown;
  const round = shown.round.tick;
  const hp = healthIn(formation);
  useSounds(shown, tickMs);
  useEffect(() => {
    if (winner === undefined || ending) return undefined;
    const timer = setTimeout(setEnding, DECIDING_MS, 'watched');
    return () => clearTimeout(timer);
  }, [winner, ending]);

  return (
    <div className={clsx(styles.screen, ending && styles.over)} data-part="puzzle-battle">
      {renderHead(ending !== null)}
      <Battlefield
        {...{ setup, shown, winner }}
        names={NAMES}
        score={{
          heading: round === 0 ? t`To arms` : t({ message: `Round ${round}`, context: 'battle' }),
          status: isSolution ? t`The solution` : t`Your attempt`,
          sides: bySeat((side) => <TotalHealth hp={hp[side]} isMine={side === 0 && !isSolution} />),
        }}
        commentary={
          <p className={styles.commentary} data-part="commentary">
            {remarkAt(setup, landedTick)}
          </p>
        }
      />
      <div className={styles.panel}>
        {ending ? (
          children
        ) : (
          <Button className={styles.skip} autoFocus onClick={() => setEnding('skipped')}>
            {t`Skip`} <Glyph name="right" />
          </Button>
        )}
      </div>
      {!ending && (
        <RoundAnnouncer names={NAMES} round={landedTick} health={totalsOf(hp)} roundsApart={50} />
      )}
    </div>
  );
}
