import { ALL_SHARDS } from '../lib/shards.ts';
import type { Placement } from '../store/member-store.ts';

/** What a member should do to come to its fair share. */
export function planShards(
  { members, owners }: Placement,
  memberId: string,
): { claim: number[]; release: number[] } {
  const takerIds = members.flatMap(({ id, takesShards }) => (takesShards ? id : [])).sort();
  const place = takerIds.indexOf(memberId);
  // Where the shards do not divide evenly, the first members have one more.
  const share = place < 0 ? 0 : Math.ceil((ALL_SHARDS.length - place) / takerIds.length);
  const own = ALL_SHARDS.filter((shard) => owners.get(shard) === memberId);
  const free = ALL_SHARDS.filter((shard) => !owners.has(shard));
  return { claim: free.slice(0, Math.max(0, share - own.length)), release: own.slice(share) };
}
