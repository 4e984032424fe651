import { t } from '@lingui/core/macro';
import { useLocation } from 'wouter';
import { MAX_TITLE_LENGTH } from '../../../../shared/protocol/limits.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { tournamentPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import type { Task } from '../../../ui/use-action.ts';
import { saveOrganiserKey } from '../organiser-keys.ts';

function rehearsalName(name: string): string {
  const full = t({ message: `Rehearsal: ${name}`, comment: 'The name of a trial run with bots.' });
  return Array.from(full).slice(0, MAX_TITLE_LENGTH).join('');
}

/** Makes a copy of a tournament, and navigates to it. */
export function useCopyTournament(
  kind: 'clone' | 'rehearsal',
  { id: tournamentId, name }: Tournament,
): Task {
  const [, navigate] = useLocation();
  return async () => {
    const reply = await (kind === 'clone'
      ? request('tournament:clone', { tournamentId })
      : request('tournament:rehearse', { tournamentId, name: rehearsalName(name) }));
    if (reply.ok) {
      saveOrganiserKey(reply.tournamentId, reply.key);
      navigate(tournamentPath(reply.tournamentId));
    }
    return reply;
  };
}
