import type { BestOf } from '../../../shared/engine/series.ts';
import { isBeforeBattle, type Match } from '../../../shared/protocol/match.ts';
import { quote, showInvisible } from '../../../shared/text/quote.ts';
import { PlainError } from '../../lib/plain-error.ts';
import type { Client, OnUpdate } from '../../sdk/client.ts';
import { callApi } from '../../sdk/http.ts';
import type { Chooser } from './chooser.ts';
import type { PlayFlags } from './flags.ts';
import type { Target } from './target.ts';

/** What a run of `muster play` is out to do. Making one checks the army, and changes nothing. */
export interface Outing {
  play(client: Client, onUpdate: OnUpdate): Promise<void>;
  /** For a run that stops early: nobody should be left waiting for a loadout that will not come. */
  leave(client: Client, current: Match | undefined): Promise<unknown>;
}

const leaveMatch: Outing['leave'] = async (client, current) =>
  current &&
  isBeforeBattle(current.phase) &&
  client.request('match:leave', { matchId: current.id });

async function toMatch(
  { url, invite }: Target,
  matchId: string,
  chooser: Chooser,
): Promise<Outing> {
  const { game, rules } = await callApi(url, 'GET /api/matches/:id', { params: { id: matchId } });
  chooser.check(game, rules);
  return {
    play: async (client, onUpdate) => {
      await client.request('match:join', { matchId, invite });
      await client.play(matchId, chooser.strategy, onUpdate);
    },
    leave: leaveMatch,
  };
}

async function toTournament(
  url: string,
  tournamentId: string,
  flags: PlayFlags,
  chooser: Chooser,
): Promise<Outing> {
  const { game, rules, name } = await callApi(url, 'GET /api/tournaments/:id', {
    params: { id: tournamentId },
  });
  chooser.check(game, rules);
  return {
    play: async (client, onUpdate) => {
      await client.request('tournament:join', { tournamentId });
      console.log(`Entered ${showInvisible(name)}. Each match starts by itself.`);
      const { standings } = await client.playTournament(tournamentId, chooser.strategy, onUpdate);
      const mine = standings.find(({ playerId }) => playerId === client.player?.id);
      const place = mine ? ` You are number ${mine.rank} of ${standings.length}.` : '';
      console.log(`${showInvisible(standings[0]?.name ?? '')} wins the tournament.${place}`);
    },
    // A player who is kept in a file can come back, and meanwhile their last army fights.
    leave: async (client) => flags.player ?? client.request('tournament:leave', { tournamentId }),
  };
}

/** The first of the list if no name is given. */
function pick<Each>(
  kind: string,
  list: Each[],
  nameOf: (each: Each) => string,
  name?: string,
): Each {
  const found = list.find((each) => name === undefined || nameOf(each) === name);
  if (found) return found;
  const known = showInvisible(list.map(nameOf).join(', '));
  throw new PlainError(`This server has no ${kind} ${quote(name ?? '')}. It has: ${known}.`);
}

async function toNewMatch(url: string, flags: PlayFlags, chooser: Chooser): Promise<Outing> {
  const game = pick('game', await callApi(url, 'GET /api/games'), ({ id }) => id, flags.game);
  const rules = pick(
    'rules',
    game.rules,
    ({ name }) => name,
    flags.rules ?? game.competitivePreset,
  );
  chooser.check(game.id, rules);
  const queue = { game: game.id, rules: rules.name };
  const terms = { ...queue, bestOf: Number(flags.bestOf ?? 1) as BestOf };

  const findMatch = async (client: Client): Promise<string> => {
    if (flags.house) {
      const against = { opponent: 'bot', botLevel: flags.house } as const;
      return (await client.request('match:create', { ...terms, ...against })).matchId;
    }
    const unfinished = [...client.matches.values()].find(({ quick }) => quick);
    console.log(
      unfinished
        ? 'Going back to your unfinished quick match.'
        : 'Waiting for an opponent… Ctrl+C leaves, and --house plays a bot instead.',
    );
    return unfinished?.id ?? client.quickMatch(terms);
  };
  return {
    play: async (client, onUpdate) => {
      await client.play(await findMatch(client), chooser.strategy, onUpdate);
    },
    leave: (client, current) =>
      current ? leaveMatch(client, current) : client.request('queue:leave', queue),
  };
}

export function planOuting(target: Target, flags: PlayFlags, chooser: Chooser): Promise<Outing> {
  const { url, matchId, tournamentId } = target;
  if (matchId) return toMatch(target, matchId, chooser);
  return tournamentId
    ? toTournament(url, tournamentId, flags, chooser)
    : toNewMatch(url, flags, chooser);
}
