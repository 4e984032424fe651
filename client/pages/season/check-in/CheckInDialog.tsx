import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Season } from '../../../../shared/protocol/season.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { isGuest, saveGuest } from '../../../net/identity.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { takesEntries } from '../../tournament/progress.ts';
import { CardForm } from './CardForm.tsx';
import { askToBe } from './check-in.ts';
import { GuestForm } from './GuestForm.tsx';
import { NamePicker } from './NamePicker.tsx';
import { membersOf } from './night.ts';
import { useCheckIn } from './use-check-in.ts';
import { WAY_LABELS, Ways, type Way } from './Ways.tsx';
import { WhosePhone } from './WhosePhone.tsx';

/** `someone-else` is for a person who is not the phone's player, and has yet to choose a way. */
export type Opening = Way | 'someone-else';

interface CheckInDialogProps {
  season: Season;
  tournament: Tournament;
  opening: Opening;
  /** Called once this page plays as the person, who is to enter now. */
  onReady: () => void;
  onClose: () => void;
}

export function CheckInDialog(props: CheckInDialogProps): ReactNode {
  const { season, tournament, opening, onReady, onClose } = props;
  const [way, setWay] = useState(opening === 'someone-else' ? null : opening);
  // A picked name is entered by the server, when an organiser confirms it.
  const checkIn = useCheckIn(way === 'name' ? onClose : onReady);
  const { question } = checkIn;
  const giveBack = (): void => {
    saveGuest(null);
    onClose();
  };

  if (question) {
    return (
      <Dialog title={t`Whose phone is this?`} onClose={onClose}>
        <WhosePhone question={question} checkIn={checkIn} />
      </Dialog>
    );
  }
  return (
    <Dialog title={way ? WAY_LABELS[way] : t`Who is playing?`} onClose={onClose}>
      {way === null && (
        <>
          <p className="muted">
            {t`You play in this tab only. The phone's owner stays signed in, in other tabs.`}
          </p>
          <Ways takesGuests={takesEntries(tournament)} onChoose={setWay} />
          {isGuest() && <Button onClick={giveBack}>{t`Give the device back`}</Button>}
        </>
      )}
      {way === 'card' && <CardForm season={season} checkIn={checkIn} />}
      {way === 'name' && (
        <NamePicker
          members={membersOf(season)}
          action={checkIn.action}
          onPick={(member) => checkIn.start(() => askToBe(season, member, tournament.id))}
        />
      )}
      {way === 'guest' && (
        <GuestForm season={season} isBorrower={opening === 'someone-else'} onNamed={onReady} />
      )}
    </Dialog>
  );
}
