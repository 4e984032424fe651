// Fills a data folder with all that the heavy jobs work on, since playing it would take hours.
import { startServer } from '../../../server/app/server.ts';
import { newSeat, openMatch } from '../../../server/features/matches/index.ts';
import { addMember } from '../../../server/features/seasons/members.ts';
import { advance, makeDraw, pause } from '../../../server/features/tournaments/draw/advance.ts';
import { enter } from '../../../server/features/tournaments/draw/entrants.ts';
import { recordGame } from '../../../server/features/tournaments/draw/record-results.ts';
import { newTournament, termsOf } from '../../../server/features/tournaments/new-tournament.ts';
import { newId } from '../../../server/lib/ids.ts';
import { MAX_MEMBERS, MAX_NIGHTS, NO_LIMITS } from '../../../server/lib/limits.ts';
import { matchRow, seatRows } from '../../../server/store/match-record.ts';
import { SeasonStore } from '../../../server/store/season-store.ts';
import { openSqlite } from '../../../server/store/sqlite.ts';
import { writeTournament } from '../../../server/store/tournament-store.ts';
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { games } from '../../../shared/games/registry.ts';
import { MAX_ENTRANTS } from '../../../shared/tournaments/formats.ts';
import { createMany } from '../crowds/connections.ts';
import { register } from '../crowds/muster-driver.ts';
import { armiesBattle, crowdedBattle, longBattle } from './played-matches.ts';

const [LONG_MATCHES, ROUNDS, TEAMS] = [15, 8, 20];

async function registerPlayers(dataFolder) {
  const options = { host: '127.0.0.1', port: 0, abandonMs: 900_000, limits: NO_LIMITS };
  const server = await startServer({ ...options, dataFolder });
  const named = (index) => register(server.addresses.local, `Player ${index + 1}`);
  return createMany(1 + MAX_ENTRANTS, named).finally(server.close);
}

/** As an earlier release left it, with no final view, so that opening it has to run it again. */
async function storeMatch(db, { game, rules, loadouts, played, end }, players, tournamentId) {
  const seats = players.map((player, seat) => ({ ...newSeat(player), loadout: loadouts[seat] }));
  const opened = openMatch(game, { rules, prepareMs: 1000, tournamentId }, seats);
  const match = { ...opened, ...end, phase: 'finished', endedAt: Date.now() };
  await db.insertInto('matches').values(matchRow(match)).execute();
  await db.insertInto('seats').values(seatRows(match)).execute();
  const rows = played.map(({ tick, inputs }) => ({
    ...{ match_id: match.id, tick },
    inputs: JSON.stringify(inputs),
  }));
  if (rows.length > 0) await db.insertInto('inputs').values(rows).execute();
  return match.id;
}

function openTournament([organiser, ...entrants], terms) {
  const request = { name: 'Cup', game: 'armies', rules: 'budget', breakSeconds: 0.001, ...terms };
  const record = newTournament(termsOf(request, games), organiser.id, 'key');
  for (const entrant of entrants) enter(record, entrant);
  return record;
}

/** Plays a tournament to its end. `beforeRound` sees the record between two rounds. */
async function playOut(db, record, players, nextBattle, beforeRound) {
  const playerOf = (side) => players.find(({ id }) => id === record.entrants[side - 1].playerId);
  await makeDraw(record);
  for (let now = 0; record.phase !== 'finished'; now += 1000) {
    beforeRound?.(record);
    record.nextAt = now;
    for (const pairing of await advance(record, now)) {
      const battle = nextBattle();
      const matchId = await storeMatch(db, battle, pairing.sides.map(playerOf), record.id);
      record.matchIds.push(matchId);
      pairing.games.push({ matchId, state: 'open', winner: null });
      recordGame(record, pairing, { winner: battle.end.outcome.winner ?? 0 });
    }
  }
  return record;
}

/** Every night has the results of `night`, with other members in its seats. */
async function storeSeason(db, night, rng) {
  const season = {
    ...{ id: newId(), name: 'League', counted: null, enrolsGuests: false, keyHash: 'key' },
    ...{ organiserIds: night.organiserIds, members: [], requests: [], isClosed: false },
    createdAt: Date.now(),
  };
  for (let index = 0; index < MAX_MEMBERS; index++)
    addMember(season, `Member ${index + 1}`, `Team ${(index % TEAMS) + 1}`);
  await new SeasonStore(db, { add: (write) => write(db) }).save(season);
  for (let index = 0; index < MAX_NIGHTS; index++) {
    const members = rng.shuffle(season.members);
    const entrants = night.entrants.map((each, seed) => ({ ...each, memberId: members[seed].id }));
    const terms = { ...night.terms, seasonId: season.id };
    await writeTournament({ ...night, id: newId(), terms, entrants, startedAt: index })(db);
  }
  return season.id;
}

async function storeAll(db, players) {
  const rng = createRng(FIXED_SEED);
  const swissTerms = { format: 'swiss', rounds: ROUNDS };
  const swissFirst = openTournament(players, swissTerms);
  let swissLate;
  const keepBeforeLastRound = (record) => {
    if (record.round !== ROUNDS - 1) return;
    swissLate = { ...structuredClone(record), id: newId(), nextAt: Date.now() };
    pause(swissLate, Date.now());
    // As after a real round, each entrant has a loadout to fall back on.
    for (const entrant of swissLate.entrants) [entrant.loadout] = armiesBattle(rng).loadouts;
  };
  const swiss = openTournament(players, swissTerms);
  await playOut(db, swiss, players, () => armiesBattle(rng), keepBeforeLastRound);
  const knockoutTerms = { format: 'single', game: 'towers', rules: 'fair' };
  const knockout = openTournament(players.slice(0, 2 + LONG_MATCHES), knockoutTerms);
  await playOut(db, knockout, players, () => longBattle(rng));
  for (const record of [swissFirst, swissLate, swiss, knockout]) await writeTournament(record)(db);
  return {
    longMatchIds: knockout.matchIds,
    crowdedMatchId: await storeMatch(db, crowdedBattle(rng), players.slice(1, 3), null),
    swissFirstId: swissFirst.id,
    swissLateId: swissLate.id,
    finishedTournamentIds: [swiss.id, knockout.id],
    seasonId: await storeSeason(db, swiss, rng),
  };
}

/** Returns the players, and the ids of what was stored. */
export async function fillDataFolder(folder) {
  const players = await registerPlayers(folder);
  const { db, close } = await openSqlite(folder);
  const ids = await db.transaction().execute((transaction) => storeAll(transaction, players));
  await close();
  const [organiser, ...entrants] = players;
  return { organiser, entrants, ...ids };
}
