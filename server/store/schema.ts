import type { Kysely } from 'kysely';

/** Times are epoch milliseconds and flags are 0 or 1. Columns marked JSON hold it as text. */
export interface Tables {
  players: { id: string; name: string; token_hash: string; created_at: number };
  matches: {
    id: string;
    game: string;
    game_version: number;
    rules_name: string;
    /** JSON */
    rules: string;
    seed: string;
    phase: string;
    invite: string | null;
    /** JSON */
    reserved_for: string | null;
    is_open: number;
    tick_ms: number | null;
    prepare_ms: number;
    deadline: number | null;
    tick: number;
    /** JSON */
    outcome: string | null;
    /** JSON */
    concession: string | null;
    abort_reason: string | null;
    rematch_id: string | null;
    created_at: number;
    ended_at: number | null;
  };
  seats: {
    match_id: string;
    seat: number;
    player_id: string;
    name: string;
    is_bot: number;
    /** JSON */
    loadout: string | null;
  };
  nodes: { id: string; heartbeat_at: number };
}

export type Database = Kysely<Tables>;
