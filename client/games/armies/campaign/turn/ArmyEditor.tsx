import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useRef, type ReactNode } from 'react';
import { otherSeat, type Seat } from '../../../../../shared/engine/seat.ts';
import { resourcesOf, wagonOf } from '../../../../../shared/games/armies/campaign/market.ts';
import { itemsNamed } from '../../../../../shared/games/armies/items.ts';
import { mostBattles, type Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import { Button } from '../../../../ui/Button.tsx';
import { isIdleWeapon, itemsOf } from '../../builder/draft.ts';
import { Ghost } from '../../builder/Ghost.tsx';
import { Lineup } from '../../builder/Lineup.tsx';
import { NewTag } from '../badges.tsx';
import { HeldCard } from '../../builder/market/HeldCard.tsx';
import { Hint, OutlookNote } from './Hint.tsx';
import { Horizon } from '../../builder/market/Horizon.tsx';
import { LastArmy } from './LastArmy.tsx';
import { Market } from '../../builder/market/Market.tsx';
import {
  boughtSlots,
  goldLeft,
  planMove,
  stallsOf,
  type Draft,
  type Held,
} from '../../builder/market/moves.ts';
import { goldOverLimit, mustWin } from './outlook.ts';
import { previewOf } from './preview.ts';
import { Purse } from '../../builder/market/Purse.tsx';
import { Score } from './Score.tsx';
import type { TurnProps } from './turn-props.ts';
import { useArranging } from '../../builder/market/use-arranging.ts';
import type { TurnDraft } from './use-turn-draft.ts';
import { Wagon } from './Wagon.tsx';
import styles from './ArmyEditor.module.css';
import layout from './layout.module.css';

function stowingLabel(held: Held, draft: Draft): string {
  if (held.from === 'army') return t`Remove the unit`;
  const refund =
    goldLeft({ ...draft, army: planMove(held, 'wagon', draft).army }) - goldLeft(draft);
  return refund > 0 ? t`Put it back, and keep ${refund} gold` : t`Put it in the wagon`;
}

function goldAdvice(lost: number, isFinal: boolean, battle: number, rules: Rules): ReactNode {
  const { income, purse } = rules;
  if (battle >= mostBattles(rules)) return t`This is the last battle, so spend your gold.`;
  if (isFinal) return t`This battle can end the campaign, so spend your gold.`;
  if (lost === 0) return t`Gold that you do not spend is kept.`;
  return (
    <span className="warning">
      {t({
        message: `Spend ${lost} or lose it: you get ${income} more, and can hold ${purse}.`,
        comment: 'All three are amounts of gold.',
      })}
    </span>
  );
}

interface ArmyEditorProps extends TurnProps {
  side: Seat;
  turnDraft: TurnDraft;
  /** Replaces the line about gold. */
  status: ReactNode;
  /** The main button. */
  action: ReactNode;
}

/** The whole screen on which one side's next army is made. */
export function ArmyEditor({
  side,
  turnDraft,
  status,
  action,
  ...props
}: ArmyEditorProps): ReactNode {
  const { match, turn } = props;
  const { offer } = turn;
  const { army, change, undo, reset } = turnDraft;
  const [rules, opponent] = [match.rules.values, otherSeat(side)];
  const draft = { army, resources: resourcesOf(offer, side), rules };
  const root = useRef<HTMLDivElement>(null);
  const { held, drag, announcement, ...actions } = useArranging(draft, change, root);
  const { dragged, over, grab, ghostRef, clickGuard } = drag;

  const preview = previewOf(held, over, draft, offer.armies[opponent]);
  const bought = boughtSlots(draft, offer.armies[side]);
  const units = army.units.map((unit, position) => ({
    name: unit.name,
    items: itemsOf(unit, rules),
    tags: bought[position]?.map(
      (isNew, slot) => isNew && <NewTag key={slot} className={styles.newTag} />,
    ),
    heldSlot: held?.position === position ? held.slot : undefined,
  }));
  const draggedPosition = dragged?.from === 'army' ? dragged.position : undefined;
  const isFinal = mustWin(turn, side, rules);
  const lost = isFinal ? 0 : goldOverLimit(goldLeft(draft), rules);
  const canStow = held && (held.from === 'unit' || draggedPosition !== undefined);

  const noteAt = (position: number): ReactNode => {
    if (held?.item && held.position === position)
      return <span className="unseen">{t`Has it now`}</span>;
    const outlook = draggedPosition === undefined && preview.outlooks[position];
    const isIdle = held?.item !== undefined && isIdleWeapon(held.item, position);
    return outlook && <OutlookNote outlook={outlook} isIdle={isIdle} />;
  };

  return (
    <div
      ref={root}
      className={clsx(layout.screen, layout.editor)}
      data-side={side}
      onKeyDown={({ key }) => key === 'Escape' && actions.cancel()}
      {...clickGuard}
    >
      <Horizon className={layout.horizon} />
      <Score {...props} className={layout.score} />
      <LastArmy offer={offer} rules={rules} side={opponent} className={layout.opponent} />
      <Hint
        className={layout.hint}
        preview={preview}
        held={held}
        isDragging={dragged !== null}
        isEmpty={units.length === 0}
        isEdited={reset !== null}
      />
      {held && !dragged && held.from !== 'market' && (
        <HeldCard
          className={layout.card}
          held={held}
          units={units}
          side={side}
          onPickSlot={actions.pickSlot}
          onDismiss={actions.stow}
        />
      )}
      <section className={layout.army} aria-label={t`Your army`}>
        <Lineup
          units={units}
          side={side}
          selected={held?.from === 'army' ? held.position : preview.receiver?.position}
          offer={held?.item && { item: held.item, plans: preview.plans }}
          noteAt={noteAt}
          dragged={draggedPosition}
          over={over && over !== 'wagon' ? over.position : null}
          onPress={actions.pressUnit}
          onGrab={actions.grabUnit}
        />
      </section>
      <div className={clsx(layout.supplies, styles.supplies)}>
        <p role="status" data-part="purse">
          <Purse gold={goldLeft(draft)} isOverflowing={lost > 0} />
        </p>
        <Wagon
          items={itemsNamed(rules.items, wagonOf(army, draft.resources.owned))}
          side={side}
          held={held?.from === 'wagon' ? held.item : undefined}
          stowing={
            canStow
              ? {
                  label: stowingLabel(held, draft),
                  isOver: over === 'wagon',
                  onPress: actions.stow,
                }
              : undefined
          }
          onPress={(item) => actions.pressItem({ from: 'wagon', item })}
          onGrab={(event, item) => grab(event, { from: 'wagon', item })}
        />
      </div>
      <Market
        className={layout.market}
        stalls={stallsOf(draft)}
        side={side}
        held={held?.from === 'market' ? held.item : undefined}
        onPress={(item) => actions.pressItem({ from: 'market', item })}
        onGrab={(event, item) => grab(event, { from: 'market', item })}
      />
      <div className={layout.actions}>
        <p role="status" data-part="turn-status">
          {status ?? goldAdvice(lost, isFinal, turn.number, rules)}
        </p>
        <Button className={styles.minor} aria-disabled={!undo} onClick={undo ?? undefined}>
          {t`Undo`}
        </Button>
        <Button className={styles.minor} aria-disabled={!reset} onClick={reset ?? undefined}>
          {t`Start over`}
        </Button>
        {action}
      </div>
      <Ghost ref={ghostRef} item={dragged?.item} unit={units[draggedPosition ?? -1]} side={side} />
      <p className="unseen" aria-live="polite">
        {announcement}
      </p>
    </div>
  );
}
