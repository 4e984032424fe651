import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Season } from '../../../../shared/protocol/season.ts';
import { request } from '../../../net/request.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { isolated, shownName } from '../../../ui/player-name.ts';
import type { Task } from '../../../ui/use-action.ts';
import { ExportButtons } from '../../tournament/organiser/ExportButtons.tsx';

function CloseButton({ season, onDone }: { season: Season; onDone: () => void }): ReactNode {
  const [leader] = season.standings;
  const close: Task = async () => {
    const reply = await request('season:close', { seasonId: season.id, closed: true });
    if (reply.ok) onDone();
    return reply;
  };
  if (season.tournaments.some(({ phase }) => phase !== 'finished'))
    return <p className="muted">{t`You can close the season once every night has finished.`}</p>;
  return (
    <Confirm
      label={t`Close the season`}
      className=""
      question={t`Close the season?`}
      answer={t`Yes, close it`}
      task={close}
    >
      {leader?.points
        ? t`${{ name: isolated(shownName(leader)) }} becomes the champion, with ${plural({ points: leader.points }, { one: '# point', other: '# points' })}.`
        : t`Nobody has points, so there will be no champion.`}{' '}
      {t`The season takes no new nights or members, unless you reopen it.`}
    </Confirm>
  );
}

/** Opens the organiser's rarely used actions. */
export function SeasonMoreButton({ season }: { season: Season }): ReactNode {
  const [, navigate] = useLocation();
  const remove: Task = async () => {
    const reply = await request('season:delete', { seasonId: season.id });
    if (reply.ok) navigate('/tournaments');
    return reply;
  };
  return (
    <DialogButton label={t`More`} title={t`More`}>
      {(closeDialog) => (
        <>
          <ExportButtons kind="seasons" id={season.id} />
          {!season.closed && <CloseButton season={season} onDone={closeDialog} />}
          <Confirm
            label={t`Delete the season`}
            className="danger"
            question={t`Delete the season?`}
            answer={t`Yes, delete it`}
            task={remove}
          >
            {t`Its table, its members and their cards are gone for good. Its nights stay as ordinary tournaments, with their results, names and replays.`}
          </Confirm>
        </>
      )}
    </DialogButton>
  );
}
