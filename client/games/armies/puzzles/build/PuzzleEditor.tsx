import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { costOfArmy } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import type { PuzzleView } from '../../../../../shared/protocol/puzzle.ts';
import { Button } from '../../../../ui/Button.tsx';
import { ErrorText } from '../../../../ui/ErrorText.tsx';
import type { Action } from '../../../../ui/use-action.ts';
import { itemsOf } from '../../builder/draft.ts';
import { placesIn } from '../../builder/equip.ts';
import { Ghost } from '../../builder/Ghost.tsx';
import { Lineup } from '../../builder/Lineup.tsx';
import { HeldCard } from '../../builder/market/HeldCard.tsx';
import { Horizon } from '../../builder/market/Horizon.tsx';
import { planGift } from '../../builder/market/moves.ts';
import { useArranging } from '../../builder/market/use-arranging.ts';
import { unitAt } from '../../builder/use-equipping.ts';
import { CostBar } from './CostBar.tsx';
import { Enemy } from './Enemy.tsx';
import { nextStep } from './guide.ts';
import { Idea } from './Idea.tsx';
import { Pointer } from './Pointer.tsx';
import { areNarrow, PuzzleMarket } from './PuzzleMarket.tsx';
import { draftOf, puzzleStalls } from './stock.ts';
import { NO_ARMY, type PuzzleDraft } from './use-puzzle-draft.ts';
import layout from './layout.module.css';
import styles from './PuzzleEditor.module.css';

interface PuzzleEditorProps {
  puzzle: PuzzleView;
  draft: PuzzleDraft;
  head: ReactNode;
  hintButton: ReactNode;
  /** Whether this is a tutorial that the player has not fought yet. */
  isGuided: boolean;
  /** The button that led here is gone, so the army takes the focus. */
  isAfterBattle: boolean;
  sending: Pick<Action, 'isBusy' | 'error'>;
  onFight: (army: Army) => void;
}

/** The whole screen on which an army is built against a puzzle's enemy. */
export function PuzzleEditor(props: PuzzleEditorProps): ReactNode {
  const { puzzle, head, hintButton, isGuided, isAfterBattle, sending, onFight } = props;
  const { army, change, undo } = props.draft;
  const draft = draftOf(army, puzzle);
  const root = useRef<HTMLDivElement>(null);
  const { held, drag, announcement, ...actions } = useArranging(draft, change, root);
  const { dragged, over, grab, ghostRef, clickGuard } = drag;
  useEffect(() => {
    if (isAfterBattle) root.current?.querySelector<HTMLElement>(unitAt(0))?.focus();
  }, [isAfterBattle]);

  const units = army.units.map((unit, position) => ({
    name: unit.name,
    items: itemsOf(unit, draft.rules),
    heldSlot: held?.position === position ? held.slot : undefined,
  }));
  const isEmpty = units.length === 0;
  const stalls = puzzleStalls(army, puzzle);
  const pointed = over === 'wagon' ? null : over;
  const draggedPosition = dragged?.from === 'army' ? dragged.position : undefined;
  const offer = held?.item && {
    item: held.item,
    plans: placesIn(army).map((position) =>
      planGift(held, position === pointed?.position ? pointed : { position }, draft),
    ),
  };
  const step = nextStep(puzzle, army, held, isGuided);

  return (
    <div
      ref={root}
      className={clsx(layout.screen, stalls.length <= 3 && layout.spacious)}
      data-side={0}
      onKeyDown={({ key }) => key === 'Escape' && actions.cancel()}
      {...clickGuard}
    >
      <Horizon className={layout.horizon} />
      {head}
      <Enemy puzzle={puzzle} className={layout.enemy} />
      <Idea puzzle={puzzle} hintButton={hintButton} className={layout.idea} />
      {held && !dragged && (held.from !== 'market' || areNarrow(stalls)) && (
        <HeldCard
          className={layout.card}
          {...{ held, units }}
          side={0}
          onPickSlot={actions.pickSlot}
          onDismiss={actions.stow}
        />
      )}
      <section className={layout.army} aria-label={t`Your army`}>
        <Lineup
          {...{ units, offer }}
          side={0}
          selected={held?.from === 'army' ? held.position : undefined}
          noteAt={(position) => held?.item && held.position === position && t`Has it now`}
          dragged={draggedPosition}
          over={pointed?.position ?? null}
          onPress={actions.pressUnit}
          onGrab={actions.grabUnit}
        />
        <p className={styles.prompt} role="status" data-part="prompt">
          {step?.text}
        </p>
      </section>
      <CostBar
        className={layout.cost}
        cost={isEmpty ? null : costOfArmy(army, puzzle)}
        par={puzzle.par}
      />
      <PuzzleMarket
        className={layout.market}
        {...{ stalls, held }}
        isDraggingUnit={draggedPosition !== undefined}
        onPress={(item) => actions.pressItem({ from: 'market', item })}
        onGrab={(event, item) => grab(event, { from: 'market', item })}
        onPutBack={actions.stow}
      />
      <div className={clsx(layout.actions, styles.actions)}>
        <ErrorText message={sending.error} />
        <Button aria-disabled={!undo} onClick={undo ?? undefined}>
          {t`Undo`}
        </Button>
        <Button aria-disabled={isEmpty} onClick={() => isEmpty || change(NO_ARMY)}>
          {t`Clear`}
        </Button>
        <Button
          className={clsx('primary', styles.fight)}
          data-part="fight"
          aria-disabled={isEmpty || sending.isBusy}
          onClick={() => isEmpty || onFight(army)}
        >
          {sending.isBusy
            ? t`Sending…`
            : t({ message: 'Fight', comment: 'A button that starts the battle.' })}
        </Button>
      </div>
      {step?.target && <Pointer target={step.target} />}
      <Ghost ref={ghostRef} item={dragged?.item} unit={units[draggedPosition ?? -1]} side={0} />
      <p className="unseen" aria-live="polite">
        {announcement}
      </p>
    </div>
  );
}
