import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ErrorInfo } from '../../../../shared/engine/result.ts';
import type { OwnPicks, Tournament } from '../../../../shared/protocol/tournament.ts';
import { identity } from '../../../net/identity.ts';
import { request } from '../../../net/request.ts';
import { isTemporary, type Loadable } from '../../../net/retry.ts';
import { useStore } from '../../../net/store.ts';
import { useApi } from '../../../net/use-api.ts';

export interface Picks {
  /** Those that the server has stored. */
  saved: OwnPicks;
  /** Those that it has not answered yet. */
  sending: OwnPicks;
  /** The pairings that got other players after they were picked. */
  changedIds: string[];
  fetched: Loadable<OwnPicks>;
  /** Why the latest pick was not stored. */
  refusal: (ErrorInfo & { pairingId: string }) | null;
  pick: (pairingId: string, winnerId: string) => Promise<void>;
}

const without = (picks: OwnPicks, pairingIds: string[]): OwnPicks =>
  Object.fromEntries(Object.entries(picks).filter(([id]) => !pairingIds.includes(id)));

/** Calls back with those of `pairingIds` whose pairings have just got other players. */
function useChangedSides(
  { pairings }: Tournament,
  pairingIds: string[],
  onChange: (changedIds: string[]) => void,
): void {
  const known = useRef(new Map<string, string>());
  const compare = useEffectEvent(() => {
    const before = known.current;
    known.current = new Map(pairings.map(({ id, sides }) => [id, sides.join()]));
    const changed = pairingIds.filter((id) => before.get(id) !== known.current.get(id));
    if (changed.length > 0) onChange(changed);
  });
  useEffect(() => compare(), [pairings]);
}

/** The player's own picks. Those made on this page are added to the fetched ones, to save data. */
export function usePicks(tournament: Tournament): Picks {
  const tournamentId = tournament.id;
  const myId = useStore(identity)?.id;
  const fetched = useApi(myId ? 'GET /api/tournaments/:id/picks' : null, {
    params: { id: tournamentId },
  });
  const [madeBy, setMadeBy] = useState<Record<string, OwnPicks>>({});
  const [sending, setSending] = useState<OwnPicks>({});
  const [refusal, setRefusal] = useState<Picks['refusal']>(null);
  const [changedIds, setChangedIds] = useState<string[]>([]);
  const saved = { ...fetched.value, ...madeBy[myId ?? ''] };

  const editMade = (edit: (made: OwnPicks) => OwnPicks): void => {
    // Not `myId`: a visitor's first pick comes straight after their player is made.
    const playerId = identity.get()?.id ?? '';
    setMadeBy((all) => ({ [playerId]: edit(all[playerId] ?? {}) }));
  };
  const askServer = (pairingIds: string[]): void => {
    editMade((made) => without(made, pairingIds));
    fetched.retry();
  };
  // A pick counts again if its pairing changes back, so those that changed are still followed.
  useChangedSides(tournament, [...Object.keys(saved), ...changedIds], (pairingIds) => {
    setChangedIds((before) => [...new Set([...before, ...pairingIds])]);
    askServer(pairingIds);
  });

  const pick: Picks['pick'] = async (pairingId, winnerId) => {
    setSending((all) => ({ ...all, [pairingId]: winnerId }));
    setRefusal(null);
    const reply = await request('tournament:predict', { tournamentId, pairingId, winnerId });
    setSending((all) => (all[pairingId] === winnerId ? without(all, [pairingId]) : all));
    setRefusal(reply.ok ? null : { ...reply.error, pairingId });
    if (reply.ok) editMade((made) => ({ ...made, [pairingId]: winnerId }));
    // A request that got no answer may still have been stored.
    else if (isTemporary(reply.error)) askServer([pairingId]);
  };
  return { saved, sending, changedIds, fetched, refusal, pick };
}
