import { useMemo, type ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { battlesIn } from '../../../../../shared/games/armies/campaign/coach/history.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';
import { useApi } from '../../../../net/use-api.ts';
import { LoadStatus } from '../../../../ui/LoadStatus.tsx';
import type { CoachProps } from '../../../game-client.ts';
import { Review } from './Review.tsx';

export default function Coach({ match, mySeat }: CoachProps<Rules, Army, Setup, View>): ReactNode {
  const file = useApi('GET /api/matches/:id/replay', { params: { id: match.id } });
  const replay = file.value;
  const battles = useMemo(() => {
    if (!replay) return null;
    const { loadouts, rules, seed, inputs, ticks } = replay;
    if (!loadouts) return [];
    return battlesIn({ rules: rules.values as Rules, loadouts, seed, inputs }, ticks);
  }, [replay]);

  if (!battles) return <LoadStatus of={file} />;
  if (battles.length === 0)
    return <p>The campaign ended before any battle was decided, so there is nothing to review.</p>;
  return <Review match={match} mySeat={mySeat} battles={battles} />;
}
