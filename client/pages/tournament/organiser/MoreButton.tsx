import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { AddressChoice } from './AddressChoice.tsx';
import { ExportButtons } from './ExportButtons.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';
import { SeasonLink } from './SeasonLink.tsx';
import { TournamentKeyButton } from './TournamentKeyButton.tsx';
import { useCopyTournament } from './use-copy-tournament.ts';

interface MoreButtonProps {
  tournament: Tournament;
  canClone?: boolean;
}

/** Opens the organiser's rarely used actions. */
export function MoreButton({ tournament, canClone = true }: MoreButtonProps): ReactNode {
  const [, navigate] = useLocation();
  const action = useAction();
  const { id: tournamentId, phase } = tournament;
  const clone = useCopyTournament('clone', tournament);
  const isUnderWay = phase === 'running' || phase === 'paused';
  const remove: Task = async () => {
    const reply = await request('tournament:delete', { tournamentId });
    if (reply.ok) navigate('/tournaments');
    return reply;
  };
  return (
    <DialogButton label={t`More`} title={t`More`}>
      <LanguageChoice tournament={tournament} action={action} />
      {isUnderWay && <AddressChoice tournament={tournament} action={action} />}
      {phase !== 'open' && <TournamentKeyButton tournament={tournament} />}
      {isUnderWay && <ExportButtons kind="tournaments" id={tournamentId} />}
      {isUnderWay && <SeasonLink tournament={tournament} />}
      {canClone && (
        <ActionButton action={action} task={clone}>
          {tournament.seasonId ? t`Clone, outside the season` : t`Clone, without its entrants`}
        </ActionButton>
      )}
      <ErrorText message={action.error} />
      {isUnderWay && (
        <Confirm
          label={t`End early`}
          className="danger"
          question={t`End it now?`}
          answer={t`Yes, end it`}
          task={() => request('tournament:end', { tournamentId })}
        >
          {t`Matches in play are called off, and the results so far make the final standings.`}
          {tournament.topCut > 0 && !tournament.lastRounds.cut && (
            <> {t`The top cut is not played.`}</>
          )}
        </Confirm>
      )}
      <Confirm
        label={t`Delete`}
        className="danger"
        question={t`Delete the tournament?`}
        answer={t`Yes, delete it`}
        task={remove}
      >
        {t`Its standings and its log are gone for good. Finished matches keep their links.`}
        {tournament.seasonId && <> {t`Its points leave the season's table.`}</>}
      </Confirm>
    </DialogButton>
  );
}
