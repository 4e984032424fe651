import { useMemo } from 'react';

/** Plain data that stays the same object for as long as it is equal, so that memos on it hold. */
export function useStable<Data>(data: Data): Data {
  const json = JSON.stringify(data);
  return useMemo(() => JSON.parse(json) as Data, [json]);
}
