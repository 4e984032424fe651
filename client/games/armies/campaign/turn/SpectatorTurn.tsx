import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { SEATS, type Seat } from '../../../../../shared/engine/seat.ts';
import { itemsNamed } from '../../../../../shared/games/armies/items.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Name } from '../../../../ui/Name.tsx';
import { seatName } from '../../../../ui/player-name.ts';
import { ArmyEditor } from './ArmyEditor.tsx';
import { Horizon } from '../../builder/market/Horizon.tsx';
import { LastArmy } from './LastArmy.tsx';
import { Market } from '../../builder/market/Market.tsx';
import { Score } from './Score.tsx';
import { isLive, type TurnProps } from './turn-props.ts';
import { useTurnDraft } from './use-turn-draft.ts';
import layout from './layout.module.css';
import styles from './SpectatorTurn.module.css';

/** The players' own editor, for an army that is never sent. */
function Trial({
  side,
  onClose,
  ...props
}: TurnProps & { side: Seat; onClose: () => void }): ReactNode {
  const turnDraft = useTurnDraft(props.turn.offer.armies[side]);
  const player = seatName(props.match, side);
  const status = (
    <span className="warning">
      <Trans>
        Your own answer for <Name side={side}>{player}</Name>. Only you see it.
      </Trans>
    </span>
  );
  const action = (
    <Button className={styles.wide} autoFocus onClick={onClose}>
      {t`Back to watching`}
    </Button>
  );
  return (
    <ArmyEditor {...props} side={side} turnDraft={turnDraft} status={status} action={action} />
  );
}

function Caption({ match, turn }: TurnProps): ReactNode {
  const [first, second] = turn.waitingFor;
  if (first === undefined) return t`This was the market before battle ${{ battle: turn.number }}.`;
  if (second !== undefined) return t`Both players are choosing in secret from this market.`;
  const player = seatName(match, first);
  return (
    <Trans>
      Waiting for <Name side={first}>{player}</Name> to choose.
    </Trans>
  );
}

const trialLabel = (side: Seat, player: string): ReactNode => (
  <Trans>
    Try it as <Name side={side}>{player}</Name>
  </Trans>
);

/** All that is public in a turn, for a spectator, a replay or a projector. */
export function SpectatorTurn(props: TurnProps): ReactNode {
  const { match, turn } = props;
  const rules = match.rules.values;
  const [trial, setTrial] = useState<{ side: Seat; isOpen: boolean } | null>(null);
  if (trial?.isOpen)
    return (
      <Trial {...props} side={trial.side} onClose={() => setTrial({ ...trial, isOpen: false })} />
    );

  return (
    <div className={clsx(layout.screen, layout.overview)}>
      <Horizon className={layout.horizon} />
      <Score {...props} className={layout.score} />
      {SEATS.map((side) => (
        <LastArmy
          key={side}
          offer={turn.offer}
          rules={rules}
          side={side}
          playerName={seatName(match, side)}
          className={side === 0 ? layout.first : layout.second}
        />
      ))}
      <p className={clsx(layout.hint, styles.caption)} aria-live={isLive(turn) ? 'polite' : 'off'}>
        <Caption {...props} />
      </p>
      <Market
        className={layout.market}
        stalls={itemsNamed(rules.items, turn.offer.market).map((item) => ({ item, refusal: null }))}
        side={0}
      />
      <div className={clsx(layout.actions, styles.trials)}>
        {SEATS.map((side) => (
          <Button
            key={side}
            className={styles.wide}
            autoFocus={side === trial?.side}
            onClick={() => setTrial({ side, isOpen: true })}
          >
            <span>{trialLabel(side, seatName(match, side))}</span>
          </Button>
        ))}
      </div>
    </div>
  );
}
