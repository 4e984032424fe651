import { COURSE } from '../../shared/games/armies/puzzles/course.ts';
import { buildArmy, fightPuzzle } from './puzzle-support.ts';

export const TUTORIAL = COURSE.filter(({ isTutorial }) => isTutorial);

export const itemsOf = ({ units }) => units.map(({ items }) => items);

/** Builds an army on the board, fights, and returns the result. */
export async function play(page, army) {
  await buildArmy(page, itemsOf(army));
  return fightPuzzle(page);
}

export const attempt = (server, player, puzzleId, army) =>
  server.call('POST', `puzzles/${puzzleId}/attempts`, player, { army });

/** The ids of the course's puzzles that the server has as won by this player. */
export async function wonOnServer(server, player) {
  const { course } = (await server.call('GET', 'me/puzzles', player)).body;
  return course.filter(({ best }) => best).map(({ puzzleId }) => puzzleId);
}

export const savedPlayer = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('muster.player')));

export const unsentAttempts = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('muster.puzzleAttempts')));
