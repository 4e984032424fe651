import { t } from '@lingui/core/macro';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Match } from '../../../../shared/protocol/match.ts';
import type { GameClient } from '../../../games/game-client.ts';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { LoadingText } from '../../../ui/Loading.tsx';
import { nameIn } from '../../../ui/player-name.ts';
import type { ChallengeMakerProps } from './ChallengeMaker.tsx';

const ChallengeMaker = lazy(() => import('./ChallengeMaker.tsx'));

/** Keeps the props of the moment of the tap, since the page behind the dialog may change. */
function DialogContent(props: ChallengeMakerProps): ReactNode {
  const [atOpening] = useState(props);
  return (
    <Suspense fallback={<LoadingText />}>
      <ChallengeMaker {...atOpening} />
    </Suspense>
  );
}

interface ChallengeButtonProps extends ChallengeMakerProps {
  label: string;
  /** For screen readers, where several buttons share a label. */
  fullLabel?: string;
  className?: string;
}

/** Opens a dialog that makes a puzzle of an army. Empty in a game without challenges. */
export function ChallengeButton(props: ChallengeButtonProps): ReactNode {
  const { label, fullLabel, className, ...maker } = props;
  return (
    maker.game.challenges && (
      <DialogButton
        label={label}
        fullLabel={fullLabel}
        className={className}
        title={t`Beat this army`}
      >
        <DialogContent {...maker} />
      </DialogButton>
    )
  );
}

interface BeatArmyButtonProps {
  game: GameClient;
  match: Match;
  /** The seat that fielded it. */
  seat: Seat;
  loadout: unknown;
}

/** For an army of a finished battle. */
export function BeatArmyButton({ game, match, seat, loadout }: BeatArmyButtonProps): ReactNode {
  return (
    <ChallengeButton
      label={t`Beat this army`}
      fullLabel={t`Beat this army, fielded by ${{ player: nameIn(match, seat) }}`}
      game={game}
      rules={match.rules.values}
      enemy={{ loadout }}
    />
  );
}
