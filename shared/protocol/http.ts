import type { ResolvedRules } from '../engine/catalogue.ts';

export interface Player {
  id: string;
  name: string;
}

export interface Credentials extends Player {
  token: string;
}

export interface RecoveryStatus {
  hasCode: boolean;
  /** A rating, a high score, a saved loadout or a tournament. */
  hasSomethingToLose: boolean;
}

export interface GameInfo {
  id: string;
  name: string;
  version: number;
  /** The presets; the first is the default. */
  rules: ResolvedRules[];
  competitivePreset: string;
  limits: Record<string, number>;
}

export interface ServerInfo {
  version: string;
  /** Where other devices reach this server, when the caller's own address would not do. */
  shareUrl: string | null;
  /** All that it has, for a caller on the server's own machine. */
  addresses: string[];
}

export interface SavedLoadout {
  id: string;
  game: string;
  /** The preset that it is legal under. */
  rules: string;
  name: string;
  loadout: unknown;
  savedAt: number;
}
