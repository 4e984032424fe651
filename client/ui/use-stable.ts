import { useMemo } from 'react';

/** Returns the same object for as long as the JSON data is equal, so that memos on it stay valid. */
export function useStable<Data>(data: Data): Data {
  const json = JSON.stringify(data);
  return useMemo(() => JSON.parse(json) as Data, [json]);
}
