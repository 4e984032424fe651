import type { z } from 'zod';
import type * as schemas from './schemas/changes.ts';

export type Patch = z.infer<typeof schemas.patchSchema>;
export type ListPatch = z.infer<typeof schemas.listPatchSchema>;
export type TournamentVersion = z.infer<typeof schemas.versionSchema>;
export type TournamentSnapshot = z.infer<typeof schemas.snapshotSchema>;

/** What a client may ask for beside its `token`, in the `auth` of its handshake. */
export interface ConnectionOptions {
  /** `tournament:version` and `tournament:change` take the place of the `tournament` event. */
  changes?: boolean;
  /** No reply carries its `tournament`. */
  shortReplies?: boolean;
}
