// The transports' way to a stored tournament.
export { membersOf, type TournamentRecord } from '../store/tournament-record.ts';
