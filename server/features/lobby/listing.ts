import type { Board, Lobby, LobbyMatch } from '../../../shared/protocol/lobby.ts';
import type { MatchState } from '../matches/match-state.ts';
import { presentView } from '../matches/present.ts';
import { hasPlayerOnline } from '../matches/seats.ts';
import type { Presence } from '../presence/index.ts';

const MAX_LISTED = 30;
const MAX_BOARDS = 6;

const isPublic = ({ record }: MatchState): boolean => record.invite === null;

/** The oldest running matches, so that boards stay put while they play. */
const featured = (matches: MatchState[]): MatchState[] =>
  matches.filter((state) => isPublic(state) && state.simulation).slice(0, MAX_BOARDS);

export function listLobby(
  matches: MatchState[],
  presence: Presence,
): Omit<Lobby, 'queues' | 'tournaments'> {
  const inPhase = (phase: LobbyMatch['phase']): MatchState[] =>
    matches.filter((state) => isPublic(state) && state.record.phase === phase);
  // A host who is away keeps the match and its link, but strangers are not sent to wait for them.
  const open = inPhase('waiting').filter(
    ({ record }) => !record.reservedFor && hasPlayerOnline(record, presence),
  );
  const live = [...inPhase('running'), ...inPhase('preparing')];
  const withBoard = featured(matches);

  const entry = (state: MatchState): LobbyMatch => ({
    id: state.record.id,
    game: state.record.game,
    rules: state.record.rules.name,
    bestOf: state.record.series?.bestOf ?? 1,
    phase: state.record.phase as LobbyMatch['phase'],
    seats: state.record.seats.map((seat) => seat && { playerId: seat.playerId, name: seat.name }),
    relayed: state.record.relayed,
    setup: withBoard.includes(state) ? state.simulation?.setup() : null,
  });
  return {
    open: open.slice(0, MAX_LISTED).map(entry),
    live: live.slice(0, MAX_LISTED).map(entry),
    counts: { open: open.length, live: live.length },
  };
}

export const listBoards = (matches: MatchState[]): Board[] =>
  featured(matches).map((state) => ({
    matchId: state.record.id,
    tick: state.simulation?.tick ?? 0,
    view: presentView(state),
  }));
