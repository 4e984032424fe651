import type { ColumnType, Kysely } from 'kysely';

/** libsql reads a blob as an `ArrayBuffer`. */
type Bytes = ColumnType<Uint8Array | ArrayBuffer, Uint8Array, Uint8Array>;

/** Times are epoch milliseconds and flags are 0 or 1. Columns marked JSON hold it as text. */
export interface Tables {
  players: {
    id: string;
    name: string;
    token_hash: string;
    recovery_hash: string | null;
    muted_until: number | null;
    is_banned: number;
    created_at: number;
  };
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
    is_quick: number;
    is_rated: number;
    /** JSON */
    series: string | null;
    tournament_id: string | null;
    held_ms: number | null;
    is_relayed: number;
    is_solo: number;
    turn: number | null;
    start_gate: string | null;
  };
  scores: {
    match_id: string;
    game: string;
    rules_name: string;
    score: number;
    ticks: number;
    ended_at: number;
  };
  inputs: {
    match_id: string;
    tick: number;
    /** JSON */
    inputs: string;
  };
  /** In place of a finished match's rows in `inputs`: their `columnsJson`, compressed with zlib. */
  compacted_inputs: { match_id: string; deflated: Bytes };
  /** The JSON of a `FinalView`, compressed with zlib. */
  final_views: { match_id: string; deflated: Bytes };
  seats: {
    match_id: string;
    seat: number;
    player_id: string;
    name: string;
    is_bot: number;
    bot_level: string | null;
    /** JSON */
    loadout: string | null;
    /** JSON */
    standby: string | null;
    /** JSON */
    decision: string | null;
    missed_turns: number;
    has_acted: number;
    /** JSON */
    rating: string | null;
    /** When its match finished. Null for one that has not, or was aborted. */
    finished_at: number | null;
  };
  ratings: {
    player_id: string;
    game: string;
    rating: number;
    deviation: number;
    volatility: number;
    wins: number;
    draws: number;
    losses: number;
    played_at: number;
    /** When inactivity will make the rating provisional again. Null while it is provisional. */
    settled_until: number | null;
  };
  queue: {
    player_id: string;
    game: string;
    rules_name: string;
    /** JSON */
    rules: string;
    best_of: number;
    since: number;
  };
  chat: {
    id: string;
    /** Null in the lobby. */
    match_id: string | null;
    player_id: string;
    text: string;
    emote: string | null;
    sent_at: number;
  };
  loadouts: {
    id: string;
    player_id: string;
    game: string;
    rules_name: string;
    name: string;
    /** JSON */
    loadout: string;
    saved_at: number;
  };
  drafts: {
    player_id: string;
    rules_key: string;
    /** JSON */
    loadout: string;
    saved_at: number;
  };
  puzzles: {
    id: string;
    /** The maker of a challenge. Null for a daily puzzle. */
    player_id: string | null;
    /** JSON */
    puzzle: string;
  };
  /** The `best_` columns are null without a win. */
  puzzle_progress: {
    player_id: string;
    puzzle_id: string;
    attempts: number;
    /** JSON */
    first_stars: string;
    last_army: string;
    best_cost: number | null;
    best_attempts: number | null;
    /** JSON */
    best_army: string | null;
    best_at: number | null;
  };
  tournaments: {
    id: string;
    phase: string;
    /** Its organisers and entrants, with a space on both sides of each id, for `LIKE`. */
    player_ids: string;
    /** JSON */
    record: string;
    created_at: number;
    /** When it started, or until then when it was created. */
    played_at: number;
    /** Finished and public. */
    is_listed: number;
    season_id: string | null;
  };
  seasons: {
    id: string;
    /** Its organisers and its members' players, as in `tournaments`. */
    player_ids: string;
    /** JSON */
    record: string;
    created_at: number;
  };
  /** `winner` and `loser` are entrant ids. */
  predictions: {
    tournament_id: string;
    pairing_id: string;
    player_id: string;
    winner: number;
    loser: number;
    made_at: number;
  };
  address_blocks: { player_id: string; address: string; until: number };
  nodes: { id: string; heartbeat_at: number };
  /** Of a release without shards. It counts for each shard until that has a checkpoint of its own. */
  checkpoint: { id: number; ticks: string };
  /** `ticks` is JSON. A checkpoint is final if the shard's battles were stopped for it. */
  shard_checkpoints: { shard: number; ticks: string; written_at: number; is_final: number };
  /** The nodes on PostgreSQL. `expires_at` is on the database's clock. */
  members: { id: string; expires_at: number; takes_shards: number };
  claims: { shard: number; member_id: string };
  /** Names the cluster. The rest is the lease of a release without shards. */
  lease: {
    id: number;
    cluster_id: string;
    /** The leader's node id. Null after a handover. */
    owner: string | null;
    epoch: number;
    /** On the database's clock. */
    expires_at: number;
  };
}

export type Database = Kysely<Tables>;

export interface OpenDatabase {
  db: Database;
  close: () => Promise<void>;
}
