import type { ReactNode } from 'react';
import { otherSeat, type Seat } from '../../../../../shared/engine/seat.ts';
import { leaderOf } from '../../../../../shared/games/armies/campaign/rules.ts';
import { Name } from '../../../../ui/Name.tsx';
import type { Remark } from '../../../game-client.ts';
import { commentate as commentateBattle } from '../../battle/commentary.tsx';
import { campaignWinnerOf, leaderFirst, scoreFor, stakesOf, winnerOf } from './score.ts';
import { battleIn, timingIn, type CampaignMatch } from './snapshot.ts';

const player = (match: CampaignMatch, side: Seat): ReactNode => (
  <Name side={side}>{match.seats[side]?.name ?? ''}</Name>
);

function describeOpening(match: CampaignMatch): ReactNode {
  const { setup, view } = match;
  const stakes = stakesOf(setup, view);
  if (stakes?.kind === 'matchPoint') return <>Match point for {player(match, stakes.side)}!</>;
  if (stakes?.kind === 'deciding') return <>Whoever wins this battle takes the campaign!</>;
  if (stakes) return <>After this battle, the player with more wins takes the campaign.</>;
  if (view.battle === 1)
    return <>The first to win {setup.winsNeeded} battles takes the campaign.</>;
  const leader = leaderOf(view.wins);
  const score = leaderFirst(view.wins);
  if (leader === null) return <>The score is level at {score}.</>;
  return (
    <>
      {player(match, leader)} goes into this battle {score} ahead.
    </>
  );
}

function describeEnding(match: CampaignMatch, winner: Seat | null): ReactNode {
  const { setup, view } = match;
  if (winner === null) return <>Both armies fall. A drawn battle scores for nobody.</>;
  const [name, score] = [player(match, winner), leaderFirst(view.wins)];
  const lead = view.wins[winner] - view.wins[otherSeat(winner)];
  if (lead < 0)
    return (
      <>
        {name} takes the battle, but trails {scoreFor(view.wins, winner)}.
      </>
    );
  if (lead === 0)
    return (
      <>
        {name} takes the battle, and levels the score at {score}!
      </>
    );
  if (campaignWinnerOf(setup, view) === winner)
    return <>{name} takes the battle, and with it the campaign!</>;
  return (
    <>
      {name} takes the battle, and leads {score}.
    </>
  );
}

/** A battle's first and last lines are about the campaign. Those in between are Armies' own. */
export function commentate(now: CampaignMatch, before: CampaignMatch | null): Remark | null {
  const { view } = now;
  if (view.market || now.tick === before?.tick) return null;
  if (view.round === 0) return { text: describeOpening(now), isMajor: true };
  const battle = battleIn(now);
  const earlier = before?.view.battle === view.battle ? battleIn(before) : null;
  const winner = winnerOf(view);
  if (winner === undefined) return commentateBattle(battle, earlier);
  const delayMs = earlier ? timingIn(battle).impactMs : 0;
  return { text: describeEnding(now, winner), isMajor: true, delayMs };
}
