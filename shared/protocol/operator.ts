import type { ChatMessage } from './chat.ts';
import type { Player } from './http.ts';
import type { Phase } from './match.ts';

export interface Announcement {
  text: string;
  /** When the server will restart, on its own clock like `now`. */
  restartAt: number | null;
  now: number;
}

export interface OverseenPlayer extends Player {
  online: boolean;
  /** The address of their newest connection, while they are online. */
  address: string | null;
  mutedUntil: number | null;
  banned: boolean;
}

export interface OverseenMessage extends ChatMessage {
  author: OverseenPlayer;
}

export interface OverseenMatch {
  id: string;
  game: string;
  phase: Phase;
  private: boolean;
  players: string[];
}

/** The lists are cut short; `counts` are not. */
export interface Overview {
  counts: { online: number; matches: number; tournaments: number };
  players: OverseenPlayer[];
  /** From every room, newest first, without emotes. In a search, those of the players found. */
  messages: OverseenMessage[];
  matches: OverseenMatch[];
  tournaments: { id: string; name: string; private: boolean }[];
  announcement: Announcement | null;
}
