import { useLocation } from 'wouter';
import { tournamentPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import type { Task } from '../../../ui/use-action.ts';
import { saveOrganiserKey } from '../organiser-keys.ts';

/** Makes a copy of a tournament, and navigates to it. */
export function useCopyTournament(
  name: 'tournament:clone' | 'tournament:rehearse',
  tournamentId: string,
): Task {
  const [, navigate] = useLocation();
  return async () => {
    const reply = await request(name, { tournamentId });
    if (reply.ok) {
      saveOrganiserKey(reply.tournamentId, reply.key);
      navigate(tournamentPath(reply.tournamentId));
    }
    return reply;
  };
}
