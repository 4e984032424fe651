import { crc32 } from 'node:zlib';
import { message } from '../../shared/text/message.ts';
import { newId } from './ids.ts';
import { RequestError } from './request-error.ts';

/** Matches are spread over the nodes in this many groups. Checkpoints are stored by it, so it is fixed. */
const SHARD_COUNT = 64;

export const ALL_SHARDS: readonly number[] = [...Array(SHARD_COUNT).keys()];

export const shardOf = (matchId: string): number => crc32(matchId) % SHARD_COUNT;

/** For a match that is stored in one transaction with another, and so must run on the same node. */
export function newIdInShardOf(matchId: string): string {
  const shard = shardOf(matchId);
  for (;;) {
    const id = newId();
    if (shardOf(id) === shard) return id;
  }
}

/** The node that should do something is gone or out of reach. It passes, so it is not logged. */
export class UnreachableError extends RequestError {
  constructor() {
    super({
      code: 'ERR_UNAVAILABLE',
      ...message('server.interrupted', 'the server was interrupted; try again'),
    });
  }
}

/** This node does not run what it was asked for. Nothing was done, so another may be asked. */
export class NotOwnerError extends UnreachableError {}
