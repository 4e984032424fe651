import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { otherSeat, type Seat } from '../../../../../shared/engine/seat.ts';
import { isReconnecting } from '../../../../net/connection.ts';
import { useStore } from '../../../../net/store.ts';
import { Button } from '../../../../ui/Button.tsx';
import { errorText } from '../../../../i18n/translate.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import { Name } from '../../../../ui/Name.tsx';
import { seatName } from '../../../../ui/player-name.ts';
import { useLagged } from '../../../../ui/use-lagged.ts';
import { ArmyEditor } from './ArmyEditor.tsx';
import { type TurnProps } from './turn-props.ts';
import { useTurnDraft } from './use-turn-draft.ts';
import styles from './PlayerTurn.module.css';

/** An army on its way to the server for less than this is not worth a warning. */
const IN_TRANSIT_MS = 1500;

const problem = (text: string): ReactNode => <span className="error">{text}</span>;
const warning = (text: string): ReactNode => <span className="warning">{text}</span>;

/** A seated player's turn: the editor, with Ready and what the server has made of it. */
export function PlayerTurn({ seat, ...props }: TurnProps & { seat: Seat }): ReactNode {
  const { match, turn, turnControls } = props;
  const turnDraft = useTurnDraft(turn.offer.armies[seat], turnControls);
  const { army, isReady, isStored, error, decide } = turnDraft;
  const isOffline = useStore(isReconnecting);
  const isOverdue = useLagged(!isStored, IN_TRANSIT_MS) && !isStored;
  const isEmpty = army.units.length === 0;
  const isDone = isReady && isStored;
  const opponent = otherSeat(seat);
  const player = seatName(match, opponent);

  function status(): ReactNode {
    if (error) return problem(errorText(error));
    if (isEmpty) return problem(t`An army needs a unit. Until then your last army counts.`);
    if (isOffline) return problem(t`You are offline. Changes count if you are back in time.`);
    if (isOverdue) return warning(t`The server does not have this army yet.`);
    if (match.seats[seat]?.away)
      return warning(t`You missed two turns. Tap anywhere, and the game will wait.`);
    if (isDone)
      return (
        <Trans>
          Waiting for <Name side={opponent}>{player}</Name>. Your changes still count.
        </Trans>
      );
    return match.paused ? warning(t`The tournament is paused, and the clock with it.`) : null;
  }

  const action = (
    <Button
      className={clsx('primary', styles.ready, isDone && styles.done)}
      aria-disabled={isEmpty || isDone}
      onClick={isDone ? undefined : decide}
    >
      {isDone && <Glyph name="check" />}
      {isReady && !isStored && !isEmpty ? (isOverdue ? t`Send again` : t`Sending…`) : t`Ready`}
    </Button>
  );
  return (
    <ArmyEditor {...props} side={seat} turnDraft={turnDraft} status={status()} action={action} />
  );
}
