// `muster/client`. What is exported here must keep working in every later release.
export type { ChatMessage } from '../../shared/protocol/chat.ts';
export type { Answers, ServerEvents } from '../../shared/protocol/events.ts';
export type { Credentials, Player } from '../../shared/protocol/http.ts';
export type { Match, OpenTurn, OwnSeat, Receipt, Series } from '../../shared/protocol/match.ts';
export type { RequestBody, RequestName } from '../../shared/protocol/requests.ts';
export type { Pairing, Tournament } from '../../shared/protocol/tournament.ts';
export { connect, type Client, type OnUpdate } from './client.ts';
export { MusterError } from './error.ts';
export type { Strategy, Turn } from './strategy.ts';
