import { useEffect, useEffectEvent, useState } from 'react';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { byImportance, isFeatured } from './importance.ts';
import { nextList, onlyAdds } from './steady-list.ts';

const MORE = 6;
/** Long enough to see why a card has closed, and to finish a tap that was on its way. */
const QUIET_MS = 2000;

interface SteadyList {
  shown: Pairing[];
  hiddenCount: number;
  showMore: () => void;
  /** Call on a touch or a key press in the list, to put off its next change. */
  keepStill: () => void;
}

/** The most important `candidates`, in a list that changes only while nobody is using it. */
export function useSteadyList(
  tournament: Tournament,
  candidates: Pairing[],
  firstSize: number,
): SteadyList {
  const wanted = byImportance(tournament, candidates).map(({ id }) => id);
  const featuredId = candidates.find((pairing) => isFeatured(tournament, pairing))?.id;
  const [size, setSize] = useState(firstSize);
  const [ids, setIds] = useState<string[]>([]);
  const [touches, setTouches] = useState(0);

  const byId = new Map(tournament.pairings.map((pairing) => [pairing.id, pairing]));
  const present = ids.filter((id) => byId.get(id)?.playerIds.length === 2);
  const next = nextList(present, wanted, size, featuredId);
  const isOutdated = next.join() !== ids.join();
  if (isOutdated && onlyAdds(present, next)) setIds(next);

  const update = useEffectEvent(() => setIds(next));
  useEffect(() => {
    if (!isOutdated) return undefined;
    const timer = setTimeout(() => update(), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isOutdated, touches, ids]);

  const hidden = wanted.filter((id) => !present.includes(id));
  return {
    shown: present.flatMap((id) => byId.get(id) ?? []),
    // One that is about to take the place of a closed pairing is not offered as more.
    hiddenCount: hidden.filter((id) => !next.includes(id)).length,
    showMore: () => {
      const longer = [...present, ...hidden.slice(0, MORE)];
      setSize(Math.max(size, longer.length));
      setIds(longer);
    },
    keepStill: () => setTouches((count) => count + 1),
  };
}
