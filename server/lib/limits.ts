// Every limit of the server. `docs/hosting.md` lists them, and a test checks that table.

export {
  MAX_CHAT_LENGTH,
  MAX_MEMBERS,
  MAX_NIGHTS,
  MAX_PLAYER_NAME_LENGTH,
  MAX_ROSTER_BYTES,
  MAX_TITLE_LENGTH,
} from '../../shared/protocol/limits.ts';

export const MAX_BODY_BYTES = 16 * 1024;
export const MAX_MESSAGE_BYTES = 256 * 1024;
/** In all strings and field names of a request. The largest item table has under 15,000. */
export const MAX_REQUEST_CHARACTERS = 32_000;
/** Fields and list elements, at any depth. The largest item table has under 1,000. */
export const MAX_REQUEST_VALUES = 2000;
export const MAX_REQUEST_DEPTH = 16;
/** From one seat. */
export const MAX_INPUTS_PER_TICK = 8;
/** Queued for sending on one connection. The view of a 256-player tournament is a tenth of this. */
export const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;

export const RATE_WINDOW_SECONDS = 10;

/** Counts and rates that `--no-limits` lifts. A classroom shares one address, so those are generous. */
export const DEFAULT_LIMITS = {
  matchesPerPlayer: 50,
  tournamentsPerPlayer: 20,
  seasonsPerPlayer: 50,
  /** Every view of the tournament counts them. */
  predictionsPerTournament: 20_000,
  savedLoadoutsPerPlayer: 200,
  challengesPerPlayer: 5000,
  /** Waiting or under way. At a typical 0.2 s each, the last ends before its page gives up. */
  puzzleSearches: 40,
  /** Of each kind: matches, chats, tournaments, seasons. */
  watchesPerSocket: 200,
  spectatorsPerMatch: 10_000,
  connectionsPerPlayer: 20,
  connectionsPerAddress: 2500,
  connections: 20_000,
  relayedMatches: 50,

  // In each window. Requests count by their cost.
  bytesPerConnection: 2_000_000,
  requestsPerCaller: 3000,
  movesPerCaller: 3000,
  requestsPerAddress: 200_000,
  chatPerPlayer: 10,
  httpPerPlayer: 300,
  httpPerAddress: 3000,
  handshakesPerAddress: 3000,
  newPlayersPerAddress: 300,
  wrongKeysPerAddress: 10,
};

export type Limits = typeof DEFAULT_LIMITS;

export const NO_LIMITS: Limits = {
  ...(Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, Infinity])) as Limits),
  wrongKeysPerAddress: DEFAULT_LIMITS.wrongKeysPerAddress,
};
