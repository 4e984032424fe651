import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';
import { useApi } from '../../../../net/use-api.ts';
import { LoadStatus } from '../../../../ui/LoadStatus.tsx';
import type { CoachProps } from '../../../game-client.ts';
import { battlesInReplay } from './replay-battles.ts';
import { Review } from './Review.tsx';

export default function Coach(props: CoachProps<Rules, Army, Setup, View>): ReactNode {
  const file = useApi('GET /api/matches/:id/replay', { params: { id: props.match.id } });
  const replay = file.value;
  const battles = useMemo(() => replay && battlesInReplay(replay), [replay]);

  if (!battles) return <LoadStatus of={file} />;
  if (battles.length === 0)
    return (
      <p>{t`The campaign ended before any battle was decided, so there is nothing to review.`}</p>
    );
  return <Review {...props} battles={battles} />;
}
