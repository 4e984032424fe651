import type { ReactNode } from 'react';
import { asSentence } from '../../ui/ErrorText.tsx';
import { Loading } from '../../ui/Loading.tsx';
import { ErrorPage } from '../NotFoundPage.tsx';
import { usePlayerList } from './use-player-list.ts';

interface FetchedProps<Value> {
  route: string;
  /** As in "No such player". */
  noun: string;
  playerIdsIn: (value: Value) => string[];
  children: (value: Value) => ReactNode;
}

/** A page that is made from one answer of the API. */
export function Fetched<Value>({
  route,
  noun,
  playerIdsIn,
  children,
}: FetchedProps<Value>): ReactNode {
  const answer = usePlayerList(route, playerIdsIn);
  if (!answer) return <Loading />;
  if (answer.ok) return children(answer.value);
  return answer.error.code === 'ERR_NOT_FOUND' ? (
    <ErrorPage
      title={`No such ${noun}`}
      text={`The link is incomplete, or the ${noun} was deleted.`}
    />
  ) : (
    <ErrorPage title={`Cannot show this ${noun}`} text={asSentence(answer.error.message)} />
  );
}
