import type { ErrorResult } from '../engine/result.ts';
import type { Seat } from '../engine/seat.ts';
import type { ChatMessage } from './chat.ts';
import type { Player } from './http.ts';
import type { Board, Lobby, QueuePlace } from './lobby.ts';
import type { Match, OwnSeat, RematchOffer } from './match.ts';
import type { Announcement } from './operator.ts';
import type { PlayerChange } from './profile.ts';
import type { RequestBody, RequestName } from './requests.ts';
import type { TournamentAnswers } from './tournament-requests.ts';
import type { Tournament } from './tournament.ts';

/** What each request answers beside `ok`. */
export interface Answers extends TournamentAnswers {
  'match:create': { matchId: string; invite?: string };
  'match:join': { seat: Seat };
  'match:submit': object;
  /** Not queued if `seq` is no higher than the seat's last. */
  'match:input': { queued: boolean };
  'match:leave': object;
  'match:rematch': { matchId: string };
  'match:decline': object;
  'match:pause': object;
  'match:resume': object;
  'match:watch': { match: Match; own: OwnSeat | null; spectators: number };
  'match:unwatch': object;
  'draft:save': object;
  'lobby:watch': { lobby: Lobby; boards: Board[] };
  'lobby:unwatch': object;
  /** `matchId` is a quick match that already waits for this player's loadout. */
  'queue:join': { matchId?: string };
  'queue:leave': object;
  'chat:watch': { messages: ChatMessage[] };
  'chat:unwatch': object;
  'chat:say': object;
  'chat:emote': object;
  'tournament:seatCode': { code: string };
  'tournament:key': { key: string };
  'tournament:unwatch': object;
  'tournament:delete': object;
  'server:time': { now: number };
}

export type Reply<Name extends RequestName> = ({ ok: true } & Answers[Name]) | ErrorResult;

export type ClientEvents = {
  [Name in RequestName]: (body: RequestBody<Name>, reply: (reply: Reply<Name>) => void) => void;
};

export interface ServerEvents {
  match: (match: Match) => void;
  snapshot: (matchId: string, tick: number, view: unknown) => void;
  seat: (own: OwnSeat) => void;
  rematch: (offer: RematchOffer) => void;
  lobby: (lobby: Lobby) => void;
  'lobby:boards': (boards: Board[]) => void;
  /** `matchId` comes with null, when the wait has ended in a pairing. */
  queue: (place: QueuePlace | null, matchId?: string) => void;
  chat: (message: ChatMessage) => void;
  /** All that this player said has been deleted, by the operator or with their data. */
  'chat:retracted': (playerId: string) => void;
  announcement: (announcement: Announcement | null) => void;
  spectators: (matchId: string, count: number) => void;
  tournament: (tournament: Tournament) => void;
  'tournament:deleted': (tournamentId: string) => void;
  player: (player: Player) => void;
  'players:changed': (changes: PlayerChange[]) => void;
}
