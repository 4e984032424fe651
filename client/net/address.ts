/** Empty at the root of a host, and a prefix such as `/muster` behind a proxy. */
export const BASE_PATH = new URL(document.baseURI).pathname.replace(/\/$/, '');

export const matchPath = (matchId: string): string => `/m/${matchId}`;

export const profilePath = (playerId: string): string => `/p/${playerId}`;

export const tournamentPath = (tournamentId: string): string => `/t/${tournamentId}`;

export const overlayPath = (tournamentId: string): string =>
  `${tournamentPath(tournamentId)}/overlay`;

export const seasonPath = (seasonId: string): string => `/s/${seasonId}`;

/** The code is in the URL's fragment, which no server or proxy logs. */
export const cardPath = (seasonId: string, code?: string): string =>
  `${seasonPath(seasonId)}/card${code ? `#${code}` : ''}`;

export const PUZZLES_PATH = '/puzzles';

export const puzzlePath = (puzzleId: string): string => `${PUZZLES_PATH}/${puzzleId}`;

export const DAILY_PATH = puzzlePath('daily');
