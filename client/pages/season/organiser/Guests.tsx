import { plural, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { request } from '../../../net/request.ts';
import { isTemporary } from '../../../net/retry.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import type { Task } from '../../../ui/use-action.ts';
import { GuestDialog, type Guest } from './GuestDialog.tsx';
import { NameList } from './NameList.tsx';
import type { RosterProps } from './RosterPage.tsx';

/** A refusal of one guest does not stop the others, but a lost connection does. */
async function enrolAll(seasonId: string, guests: Guest[]): ReturnType<Task> {
  let outcome: Awaited<ReturnType<Task>> = { ok: true };
  for (const { playerId, likelyMemberId } of guests) {
    const memberId = likelyMemberId ?? undefined;
    const reply = await request('season:enrol', { seasonId, playerId, memberId });
    if (!reply.ok && isTemporary(reply.error)) return reply;
    if (!reply.ok) outcome = reply;
  }
  return outcome;
}

const matchLabel = (count: number): string =>
  t({
    message: `Match ${count} by name`,
    comment: 'A button: takes that many guests to be the members with their names.',
  });

/** Those who have entered a night and are no members. Nothing while there are none. */
export function Guests({ season, roster }: RosterProps): ReactNode {
  const [pickedId, setPickedId] = useState<string | null>(null);
  const { guests } = roster;
  if (guests.length === 0) return null;
  const picked = guests.find(({ playerId }) => playerId === pickedId);
  const namesakes = guests.filter(({ likelyMemberId }) => likelyMemberId);
  const newcomers = guests.filter(({ likelyMemberId }) => !likelyMemberId);
  return (
    <section className="panel stack" aria-label={t`Guests`}>
      <h2>{plural({ count: guests.length }, { one: '# guest', other: '# guests' })}</h2>
      <p className="muted">
        {t`A guest earns no points. Choose a name to make them a member, and the nights that they have played count too.`}
      </p>
      <NameList
        label={t`Guests`}
        people={guests}
        idOf={({ playerId }) => playerId}
        noteOf={({ likelyMemberId, tournamentIds }) =>
          likelyMemberId
            ? t`Maybe a member`
            : plural({ count: tournamentIds.length }, { one: '# night', other: '# nights' })
        }
        onPick={({ playerId }) => setPickedId(playerId)}
      />
      {guests.length > 1 && (
        <div className="row">
          {newcomers.length > 0 && (
            <Confirm
              label={plural(
                { count: newcomers.length },
                { one: 'Add # new member', other: 'Add # new members' },
              )}
              className=""
              question={t`Make them members?`}
              answer={t`Yes, add them`}
              task={() => enrolAll(season.id, newcomers)}
            >
              {t`Every guest whose name is not on the roster becomes a new member, with the points of the nights that they have played.`}
            </Confirm>
          )}
          {namesakes.length > 0 && (
            <Confirm
              label={matchLabel(namesakes.length)}
              className=""
              question={t`Match them by name?`}
              answer={t`Yes, match them`}
              task={() => enrolAll(season.id, namesakes)}
            >
              {t`Every guest who has a member's name is taken to be that member, who gains their nights and their device. Anyone can type a name, so do this only if you know who they are.`}
            </Confirm>
          )}
        </div>
      )}
      {picked && (
        <GuestDialog
          season={season}
          roster={roster}
          guest={picked}
          onClose={() => setPickedId(null)}
        />
      )}
    </section>
  );
}
