export interface Board {
  matchId: string;
  tick: number;
  view: unknown;
}

export interface LobbyMatch {
  id: string;
  game: string;
  /** The preset's name. */
  rules: string;
  phase: 'waiting' | 'preparing' | 'running';
  seats: ({ playerId: string; name: string } | null)[];
  /** Set for the few matches that have a board. */
  setup: unknown;
}

/** The lists are cut short on a busy server; `counts` are not. */
export interface Lobby {
  open: LobbyMatch[];
  live: LobbyMatch[];
  counts: { open: number; live: number };
}
