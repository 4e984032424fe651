import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { otherSeat, type Seat } from '../../../../../shared/engine/seat.ts';
import { leaderOf } from '../../../../../shared/games/armies/campaign/rules.ts';
import { Name } from '../../../../ui/Name.tsx';
import { seatName } from '../../../../ui/player-name.ts';
import type { Remark } from '../../../game-client.ts';
import { commentate as commentateBattle } from '../../battle/commentary.tsx';
import { campaignWinnerOf, leaderFirst, scoreFor, stakesOf, winnerOf } from './score.ts';
import { battleIn, timingIn, type CampaignMatch } from './snapshot.ts';

function describeOpening(match: CampaignMatch): ReactNode {
  const { setup, view } = match;
  const stakes = stakesOf(setup, view);
  if (stakes?.kind === 'matchPoint') {
    const player = seatName(match, stakes.side);
    return (
      <Trans>
        Match point for <Name side={stakes.side}>{player}</Name>!
      </Trans>
    );
  }
  if (stakes?.kind === 'deciding') return t`Whoever wins this battle takes the campaign!`;
  if (stakes) return t`After this battle, the player with more wins takes the campaign.`;
  if (view.battle === 1)
    return t`The first to win ${{ wins: setup.winsNeeded }} battles takes the campaign.`;
  const leader = leaderOf(view.wins);
  const score = leaderFirst(view.wins);
  if (leader === null) return t`The score is level at ${score}.`;
  const player = seatName(match, leader);
  return (
    <Trans>
      <Name side={leader}>{player}</Name> goes into this battle {score} ahead.
    </Trans>
  );
}

function describeEnding(match: CampaignMatch, winner: Seat | null): ReactNode {
  const { setup, view } = match;
  if (winner === null) return t`Both armies fall. A drawn battle scores for nobody.`;
  const [player, score] = [seatName(match, winner), scoreFor(view.wins, winner)];
  const lead = view.wins[winner] - view.wins[otherSeat(winner)];
  if (lead < 0)
    return (
      <Trans>
        <Name side={winner}>{player}</Name> takes the battle, but trails {score}.
      </Trans>
    );
  if (lead === 0)
    return (
      <Trans>
        <Name side={winner}>{player}</Name> takes the battle, and levels the score at {score}!
      </Trans>
    );
  if (campaignWinnerOf(setup, view) === winner)
    return (
      <Trans>
        <Name side={winner}>{player}</Name> takes the battle, and with it the campaign!
      </Trans>
    );
  return (
    <Trans>
      <Name side={winner}>{player}</Name> takes the battle, and leads {score}.
    </Trans>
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
