import { ALL_SHARDS } from '../lib/shards.ts';
import type { Placement } from '../store/member-store.ts';

/** What a member should do to come to its fair share. As few shards move as can. */
export function planShards(
  { members, owners }: Placement,
  memberId: string,
): { claim: number[]; release: number[] } {
  const takers = members.filter(({ takesShards }) => takesShards);
  const isTaker = takers.some(({ id }) => id === memberId);
  const share = isTaker ? Math.ceil(ALL_SHARDS.length / takers.length) : 0;
  const own = ALL_SHARDS.filter((shard) => owners.get(shard) === memberId);
  const free = ALL_SHARDS.filter((shard) => !owners.has(shard));
  return { claim: free.slice(0, Math.max(0, share - own.length)), release: own.slice(share) };
}
