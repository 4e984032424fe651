import { useState, type ReactNode } from 'react';
import { isUnderWay } from '../progress.ts';
import { BattleView } from './BattleView.tsx';
import { BuildView } from './BuildView.tsx';
import type { FeaturedProps } from './featured-props.ts';
import { IntroBanner } from './IntroBanner.tsx';
import { useFeaturedMatch } from './use-featured.ts';

/** The featured game, from its loadouts to its result. Key it by the match's id. */
export function FeaturedView(props: FeaturedProps): ReactNode {
  const { tournament, game, featured } = props;
  const { pairing, matchId, isIntroduced } = featured;
  const watched = useFeaturedMatch(game, featured);
  const match = watched.value;
  const isBuilding = match
    ? match.phase === 'preparing'
    : pairing?.live?.matchId === matchId && !isUnderWay(pairing);
  const [isJoinedLate] = useState(!isBuilding);

  if (pairing && isBuilding) return <BuildView {...props} pairing={pairing} />;
  return (
    <>
      <BattleView {...props} watched={watched} />
      {pairing && isJoinedLate && !isIntroduced && !match?.outcome && (
        <IntroBanner tournament={tournament} featured={featured} pairing={pairing} />
      )}
    </>
  );
}
