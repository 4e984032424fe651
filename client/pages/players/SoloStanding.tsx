import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';
import {
  HIGH_SCORE_TABLE_LENGTH,
  RANKED_SCORES,
  type ScorePlace,
} from '../../../shared/protocol/profile.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { nameIn } from '../../ui/player-name.ts';

const scoreOf = ({ outcome }: Match): number => outcome?.scores?.[0] ?? 0;

function whyUnranked(match: Match): string {
  if (match.rules.name === 'custom') return t`Custom rules have no high-score table.`;
  if (match.private) return t`A private game does not enter the high scores.`;
  if (match.tickMs !== null) return t`A game at a changed pace does not enter the high scores.`;
  if (scoreOf(match) === 0) return t`A game needs a point to enter the high scores.`;
  return t`This game does not count for the high scores.`;
}

function rankSentence({ rank }: ScorePlace): string {
  if (rank === null) return t`This score is not among the best ${{ count: RANKED_SCORES }}.`;
  return rank <= HIGH_SCORE_TABLE_LENGTH
    ? t`This is number ${rank} in the high scores.`
    : t`This score is number ${rank}, and the table shows the best ${{ count: HIGH_SCORE_TABLE_LENGTH }}.`;
}

function bestSentence(match: Match, { personalBest }: ScorePlace, isMine: boolean): string {
  const name = nameIn(match, 0);
  if (scoreOf(match) === personalBest) {
    return isMine ? t`It is your personal best.` : t`It is the personal best of ${name}.`;
  }
  return isMine
    ? t`Your personal best is ${personalBest}.`
    : t`The personal best of ${name} is ${personalBest}.`;
}

/** A finished solo game's current rank in the high scores, and its player's personal best. */
export default function SoloStanding({ match }: { match: Match }): ReactNode {
  const me = useStore(identity);
  const isFinished = match.solo && match.phase === 'finished';
  const answer = useApi(isFinished ? 'GET /api/matches/:id/place' : null, {
    params: { id: match.id },
  });
  if (!answer.value) return <LoadStatus of={answer} loading={null} />;
  const { place } = answer.value;
  if (!place) return <p className="muted">{whyUnranked(match)}</p>;
  return (
    <p>
      {rankSentence(place)} {bestSentence(match, place, match.seats[0]?.playerId === me?.id)}
    </p>
  );
}
