import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { matchPath, tournamentPath } from '../../net/address.ts';
import { markSeen, myResults } from '../../net/my-results.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { isolated } from '../../ui/player-name.ts';
import { useAction, type Task } from '../../ui/use-action.ts';
import { Banner } from '../Banner.tsx';
import { Clock } from '../Clock.tsx';
import type { Prompt } from './prompts.ts';
import { resultText } from './result-text.ts';

function OfferBanner({ prompt: { matchId, opponent } }: { prompt: Prompt }): ReactNode {
  const [, navigate] = useLocation();
  const action = useAction();
  const accept: Task = async () => {
    const reply = await request('match:join', { matchId });
    if (reply.ok) navigate(matchPath(matchId));
    return reply;
  };
  return (
    <Banner text={t`${{ opponent: isolated(opponent) }} wants a rematch.`}>
      <ActionButton action={action} task={accept} className="primary">
        {t`Accept`}
      </ActionButton>
      <ActionButton action={action} task={() => request('match:decline', { matchId })}>
        {t`Decline`}
      </ActionButton>
      <ErrorText message={action.error} />
    </Banner>
  );
}

/** Should the request fail, the match's own page offers to return again. */
function AwayBanner({ prompt: { matchId, turn, deadline } }: { prompt: Prompt }): ReactNode {
  return (
    <Banner text={t`You missed your last turns, so the game no longer waits for you.`}>
      {turn !== undefined && <Clock until={deadline} />}
      <Link
        href={matchPath(matchId)}
        className="button primary"
        onClick={() => void request('match:return', { matchId })}
      >
        {t`I’m back`}
      </Link>
    </Banner>
  );
}

/** Should the request fail, the tournament's page offers to come back again. */
export function BreakBanner({ tournament: { id, name } }: { tournament: Tournament }): ReactNode {
  return (
    <Banner
      text={t`You missed a match in ${{ tournament: isolated(name) }}, so you were put on a break.`}
    >
      <Link
        href={tournamentPath(id)}
        className="button primary"
        onClick={() => void request('tournament:break', { tournamentId: id, onBreak: false })}
      >
        {t`I’m back`}
      </Link>
    </Banner>
  );
}

function matchText({ kind, turn }: Prompt): string {
  if (kind === 'practice') return t`You have a practice match to finish.`;
  if (kind === 'waiting') return t`You are brought back when your own battle starts.`;
  if (kind === 'countdown') return t`Your battle is starting.`;
  if (turn !== undefined)
    return kind === 'prepare' ? t`It is your turn.` : t`Your match is between battles.`;
  return kind === 'prepare' ? t`Your opponent is waiting.` : t`Your battle is under way.`;
}

export function PromptBanner({ prompt }: { prompt: Prompt }): ReactNode {
  const { kind, matchId, deadline, result } = prompt;
  const opponent = isolated(prompt.opponent);
  const tournament = useStore(myTournaments).find(({ id }) => id === result?.tournamentId);
  if (kind === 'offer') return <OfferBanner key={matchId} prompt={prompt} />;
  if (kind === 'away') return <AwayBanner prompt={prompt} />;
  if (result) {
    const dismissAll = (): void => markSeen(myResults.get().map((each) => each.matchId));
    return (
      <Banner
        text={resultText(result, opponent, tournament && isolated(tournament.name))}
        onDismiss={dismissAll}
      >
        <Link href={matchPath(matchId)} className="button">
          {t({ message: 'See how', comment: 'Opens a match that has ended' })}
        </Link>
      </Banner>
    );
  }
  return (
    <Banner text={matchText(prompt)}>
      {kind === 'prepare' && <Clock until={deadline} />}
      <Link
        href={matchPath(matchId)}
        className={kind === 'practice' || kind === 'waiting' ? 'button' : 'button primary'}
      >
        {kind === 'waiting' ? t`Go back now` : t`Go to the match`}
      </Link>
    </Banner>
  );
}
