import './board.css';
import { useEffect, useMemo, useRef, type ComponentProps, type ReactNode } from 'react';
import { bySeat, SEATS } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import type { Deployment } from '../../../../shared/games/towers/deploy.ts';
import { TICK_MS, type Rules } from '../../../../shared/games/towers/rules.ts';
import { isOvertimeAt, type Setup, type View } from '../../../../shared/games/towers/view.ts';
import { isReconnecting } from '../../../net/connection.ts';
import { useStore } from '../../../net/store.ts';
import { nameIn } from '../../../ui/player-name.ts';
import { playSound } from '../../../ui/sound.ts';
import { useSize } from '../../../ui/use-size.ts';
import type { BoardProps } from '../../game-client.ts';
import { frameOf } from '../field/figures.ts';
import { Picture } from '../field/Picture.tsx';
import { Projection } from '../field/projection.ts';
import { useKeys } from '../play/use-keys.ts';
import { useOrders } from '../play/use-orders.ts';
import { usePlay } from '../play/use-play.ts';
import { usePointer } from '../play/use-pointer.ts';
import { Commentary } from './Commentary.tsx';
import { Guidance } from './Guidance.tsx';
import { Hand } from './Hand.tsx';
import { Scoreboard } from './Scoreboard.tsx';

export function Board({
  match,
  mySeat,
  sendInput,
  label,
  children,
}: BoardProps<Rules, Setup, View, Deployment>): ReactNode {
  const { tick, view, relayed } = match;
  const rules = match.rules.values;
  const nearSeat = mySeat ?? 0;
  const paceMs = match.tickMs ?? TICK_MS;
  const canPlay = sendInput !== undefined;
  const isOffline = useStore(isReconnecting);

  const field = useRef<HTMLDivElement>(null);
  const [measured, size] = useSize();
  const projection = useMemo(() => size && new Projection(size, nearSeat), [size, nearSeat]);
  const frame = useMemo(() => frameOf(tick, view, rules), [tick, view, rules]);

  const orders = useOrders(view, nearSeat, rules, sendInput);
  const play = usePlay(nearSeat, rules, orders);
  const { onField, onCard } = usePointer(play, field, projection);
  const pickUp = useKeys(
    play,
    canPlay ? (view.sides[nearSeat]?.hand ?? null) : null,
    field,
    projection,
  );
  const controlsOf = (card: CardCode): ComponentProps<'button'> => ({
    ...onCard(card),
    'aria-pressed': card === play.chosen,
    // A click that no pointer made.
    onClick: ({ detail }) => detail === 0 && pickUp(card),
  });

  const isStart = tick === 1 && paceMs > 0;
  useEffect(() => {
    if (isStart) playSound('start');
  }, [isStart]);

  const isOvertime = isOvertimeAt(tick, view, rules);
  const liveStatus =
    match.phase !== 'running' ? 'Final' : isOffline ? 'Offline' : match.paused ? 'Paused' : 'Live';
  return (
    <section
      className="towers-board"
      aria-label="Battlefield"
      data-hands={view.sides.filter(Boolean).length}
    >
      <Scoreboard
        names={bySeat((seat) => match.seats[seat]?.name ?? '')}
        mySeat={mySeat}
        view={view}
        isOvertime={isOvertime}
        showsHealth={rules.edition === 'fair'}
        status={relayed ? 'Relayed' : (label ?? liveStatus)}
      />
      <div ref={measured} className="towers-stage">
        <div
          ref={field}
          className="towers-field"
          role={canPlay ? 'application' : 'img'}
          aria-label={
            canPlay
              ? 'Field. 1 to 4 pick a card, arrows aim, Enter places, Escape cancels.'
              : `Field with ${view.units.length} units`
          }
          tabIndex={canPlay ? 0 : undefined}
          data-aiming={canPlay && play.chosen !== null}
          {...(canPlay && onField)}
        >
          {projection && (
            <Picture
              frame={frame}
              paceMs={paceMs}
              projection={projection}
              plans={canPlay ? play.plans : null}
            />
          )}
        </div>
        {!children && (
          <Commentary
            moment={{ tick, view, isOvertime }}
            names={bySeat((seat) => nameIn(match, seat))}
          />
        )}
        {canPlay && <Guidance play={play} refusal={orders.refusal} hasPlayed={orders.hasPlayed} />}
      </div>
      {SEATS.map((seat) => {
        const side = view.sides[seat];
        const isPlayed = canPlay && seat === mySeat;
        return (
          side && (
            <Hand
              key={seat}
              seat={seat}
              label={seat === mySeat ? 'Your hand' : `${nameIn(match, seat)}’s hand`}
              isFar={seat !== nearSeat}
              cards={side.hand}
              spent={isPlayed ? orders.pending.map(({ card }) => card) : []}
              mana={isPlayed ? orders.outlook.mana : side.mana}
              countdown={view.countdown}
              rules={relayed ? null : rules}
              controlsOf={isPlayed ? controlsOf : undefined}
            />
          )
        );
      })}
      <div className="towers-result">{children}</div>
    </section>
  );
}
