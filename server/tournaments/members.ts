// What a transport may know of a stored tournament: whom to tell.
export { membersOf, type TournamentRecord } from '../store/tournament-record.ts';
