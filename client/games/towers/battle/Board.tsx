import { plural, t } from '@lingui/core/macro';
import { useEffect, useMemo, useRef, type ComponentProps, type ReactNode } from 'react';
import { bySeat, SEATS } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import type { Deployment } from '../../../../shared/games/towers/deploy.ts';
import { TICK_MS, type Rules } from '../../../../shared/games/towers/rules.ts';
import { isOvertimeAt, type Setup, type View } from '../../../../shared/games/towers/view.ts';
import { nameIn, seatName } from '../../../ui/player-name.ts';
import { playSound } from '../../../ui/sound.ts';
import { useCanvasRestorations } from '../../../ui/use-canvas-restorations.ts';
import { useSize } from '../../../ui/use-size.ts';
import type { BoardProps } from '../../game-client.ts';
import { useBattleStatus } from '../../use-battle-status.ts';
import { snapshotOf } from '../field/entities.ts';
import { FieldCanvas } from '../field/FieldCanvas.tsx';
import { Projection } from '../field/projection.ts';
import { useKeys } from '../input/use-keys.ts';
import { useDeployments } from '../input/use-deployments.ts';
import { useCardSelection } from '../input/use-card-selection.ts';
import { usePointer } from '../input/use-pointer.ts';
import { Hint } from './Hint.tsx';
import { Hand } from './Hand.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import styles from './Board.module.css';

const RELAYED = t({
  message: 'Relayed',
  comment: 'One short word: an outside judge runs this match.',
});

const handOf = (name: string): string =>
  t({ message: `${name}’s hand`, comment: 'The cards that a player holds.' });

export function Board({
  match,
  mySeat,
  sendInput,
  label,
  commentary,
  children,
}: BoardProps<Rules, Setup, View, Deployment>): ReactNode {
  const { tick, view, relayed } = match;
  const rules = match.rules.values;
  const nearSeat = mySeat ?? 0;
  const tickMs = match.tickMs ?? TICK_MS;
  const canPlay = sendInput !== undefined;
  const [liveStatus, isLive] = useBattleStatus(match.phase, match.paused);
  const ownStatus = relayed ? RELAYED : label;

  const field = useRef<HTMLDivElement>(null);
  const [measured, size] = useSize();
  const projection = useMemo(() => size && new Projection(size, nearSeat), [size, nearSeat]);
  const snapshot = useMemo(() => snapshotOf(tick, view, rules), [tick, view, rules]);

  const deployments = useDeployments(view, nearSeat, rules, sendInput);
  const selection = useCardSelection(nearSeat, rules, deployments);
  const { onField, onCard } = usePointer(selection, field, projection);
  const pickUp = useKeys(
    selection,
    canPlay ? (view.sides[nearSeat]?.hand ?? null) : null,
    field,
    projection,
  );
  const controlsOf = (card: CardCode): ComponentProps<'button'> => ({
    ...onCard(card),
    'aria-pressed': card === selection.chosen,
    // A click from the keyboard or a screen reader.
    onClick: ({ detail }) => detail === 0 && pickUp(card),
  });

  const isStart = tick === 1 && tickMs > 0;
  useEffect(() => {
    if (isStart) playSound('start');
  }, [isStart]);

  const isOvertime = isOvertimeAt(tick, view, rules);
  const unitCount = view.units.length;
  const restorations = useCanvasRestorations();
  return (
    <section
      className={styles.board}
      aria-label={t`Battlefield`}
      data-hands={view.sides.filter(Boolean).length}
    >
      <Scoreboard
        names={bySeat((seat) => seatName(match, seat))}
        mySeat={mySeat}
        view={view}
        isOvertime={isOvertime}
        showsHealth={rules.edition === 'fair'}
        status={ownStatus ?? liveStatus}
        isLive={isLive && !ownStatus}
        isFinal={match.phase !== 'running' && !ownStatus}
      />
      <div ref={measured} className={styles.fieldArea}>
        <div
          ref={field}
          className={styles.field}
          data-part="towers-field"
          role={canPlay ? 'application' : 'img'}
          aria-label={
            canPlay
              ? t`Field. 1 to 4 pick a card, arrows aim, Enter places, Escape cancels.`
              : plural(unitCount, { one: 'Field with # unit', other: 'Field with # units' })
          }
          tabIndex={canPlay ? 0 : undefined}
          data-aiming={canPlay && selection.chosen !== null}
          {...(canPlay && onField)}
        >
          {projection && (
            <FieldCanvas
              key={restorations}
              snapshot={snapshot}
              tickMs={tickMs}
              projection={projection}
              overlay={canPlay ? selection.overlay : null}
            />
          )}
        </div>
        {!children && <div className={styles.banner}>{commentary}</div>}
        {canPlay && (
          <Hint selection={selection} error={deployments.error} hasPlayed={deployments.hasPlayed} />
        )}
      </div>
      {SEATS.map((seat) => {
        const side = view.sides[seat];
        const isPlayed = canPlay && seat === mySeat;
        return (
          side && (
            <Hand
              key={seat}
              seat={seat}
              label={seat === mySeat ? t`Your hand` : handOf(nameIn(match, seat))}
              isFar={seat !== nearSeat}
              cards={side.hand}
              spent={isPlayed ? deployments.pending.map(({ card }) => card) : []}
              mana={isPlayed ? deployments.prediction.mana : side.mana}
              countdown={view.countdown}
              rules={relayed ? null : rules}
              controlsOf={isPlayed ? controlsOf : undefined}
            />
          )
        );
      })}
      <div className={styles.result}>{children}</div>
    </section>
  );
}
