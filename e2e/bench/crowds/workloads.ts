import { games } from '../../../shared/games/registry.ts';
import { towers } from '../../../shared/games/towers/game.ts';
import { runBattles, STARTING_MS } from './battles.ts';
import { runBrowser } from './browser.ts';
import { runArrivals, runLobby } from './lobby.ts';
import { runMemory } from './memory.ts';
import { runCeiling, runOverload } from './overload.ts';
import { runTournament } from './tournament.ts';
import { armiesSettings, towersSettings } from './match-settings.ts';

/** Past the first pings, so that their code is compiled too. */
const WARM_UP_MS = 5000;
/** Covers the countdown, and lets units reach each other. */
const TOWERS_WARM_UP_MS = 12_000;
const SPARE_MS = 2000;

const lastingMs = (seconds) => WARM_UP_MS + seconds * 1000 + SPARE_MS;
const usualSettings = (seconds) => armiesSettings(250, STARTING_MS + lastingMs(seconds));

const manyArmies = (matches) => (seconds) => ({
  title: `${matches} Armies matches of 2 players and 2 spectators, 4 rounds a second`,
  run: runBattles,
  matches,
  spectators: 2,
  settings: usualSettings(seconds),
  warmUpMs: WARM_UP_MS,
});

const ceiling = (game) => () => ({
  title: `as many ${game.name} matches as the server admits, each with 2 players who play`,
  run: runCeiling,
  game,
  isMusterAlone: true,
  isRunOnce: true,
});

/** `--only ceilings` stands for all of these. */
export const CEILINGS = Object.fromEntries(
  games.current.map((game) => [`ceiling-${game.id}`, ceiling(game)]),
);

/** Each takes the seconds for which it will be measured. */
export const WORKLOADS = {
  A: manyArmies(500),
  A150: manyArmies(150),
  A1500: manyArmies(1500),
  B: (seconds) => ({
    title: 'one final with 2,000 spectators, 10 rounds a second',
    run: runBattles,
    matches: 1,
    spectators: 2000,
    settings: armiesSettings(100, lastingMs(seconds)),
    warmUpMs: WARM_UP_MS,
  }),
  C: () => ({
    title: '100 Towers matches of 2 players and 2 spectators, an input a second from each player',
    run: runBattles,
    matches: 100,
    spectators: 2,
    settings: towersSettings(100),
    warmUpMs: TOWERS_WARM_UP_MS,
  }),
  memory: () => ({
    title: 'from 2,000 spectators to 8,000',
    run: runMemory,
    settings: usualSettings(0),
  }),
  overload: () => ({
    title: 'twice as many Towers matches as the server admits, each with 2 players who play',
    run: runOverload,
    game: towers,
    isMusterAlone: true,
  }),
  ...CEILINGS,
  lobby: (seconds) => ({
    title: '1,000 matches, half of them running, 50 new ones a second, and 1,000 visitors',
    run: runLobby,
    settings: usualSettings(seconds),
    isMusterAlone: true,
  }),
  arrivals: () => ({
    title: '2,000 spectators join a match',
    run: runArrivals,
    settings: usualSettings(0),
    isMusterAlone: true,
  }),
  swiss: () => ({
    title: 'a Swiss of 256 over 8 rounds, with up to 100 s to press Ready, in one run',
    run: runTournament,
    ...{ entrants: 256, watchers: 1, rounds: 8, thinkMs: 100_000 },
    isMusterAlone: true,
    // Changes are merged by the clock, so a night that was sped up would cost too few bytes.
    isRunOnce: true,
    longestRunMs: 1_800_000,
  }),
  quick: () => ({
    title: 'a Swiss of 32 with 62 watchers over 5 rounds, with up to 3 s to press Ready',
    run: runTournament,
    ...{ entrants: 32, watchers: 62, rounds: 5, thinkMs: 3000, tickMs: 100 },
    isMusterAlone: true,
  }),
  browser: () => ({
    title: 'the lobby and an Armies match in Chromium, with the CPU slowed 4 times',
    run: runBrowser,
    isMusterAlone: true,
  }),
};
