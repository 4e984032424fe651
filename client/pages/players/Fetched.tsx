import type { ReactNode } from 'react';
import { useApi } from '../../net/use-api.ts';
import { asSentence } from '../../ui/ErrorText.tsx';
import { Loading } from '../../ui/Loading.tsx';
import { DeadEnd } from '../NotFoundPage.tsx';

interface FetchedProps<Value> {
  route: string;
  /** As in "No such player". */
  noun: string;
  children: (value: Value) => ReactNode;
}

/** A page that is made from one answer of the API. */
export function Fetched<Value>({ route, noun, children }: FetchedProps<Value>): ReactNode {
  const [answer] = useApi<Value>(route);
  if (!answer) return <Loading />;
  if (answer.ok) return children(answer.value);
  return answer.error.code === 'ERR_NOT_FOUND' ? (
    <DeadEnd
      title={`No such ${noun}`}
      text={`The link is incomplete, or the ${noun} was deleted.`}
    />
  ) : (
    <DeadEnd title={`Cannot show this ${noun}`} text={asSentence(answer.error.message)} />
  );
}
