import type { BestOf } from '../../../shared/engine/series.ts';
import { hasEnded, isBeforeBattle, type Match } from '../../../shared/protocol/match.ts';
import { quote, showInvisible } from '../../../shared/text/quote.ts';
import { PlainError } from '../../lib/plain-error.ts';
import type { Client, OnUpdate } from '../../sdk/client.ts';
import { callApi } from '../../sdk/http.ts';
import { warn } from './display.ts';
import { hasTurns, type LoadoutSource } from './loadout-source.ts';
import type { PlayFlags } from './flags.ts';
import { createWhenThereIsRoom, reportOverloadedQueue } from './overload.ts';
import type { Target } from './target.ts';

/** How `muster play` gets its matches. Creating one checks the loadout, and sends nothing. */
export interface PlayMode {
  play(client: Client, onUpdate: OnUpdate): Promise<void>;
  /** Called if the run stops early, so that no opponent is left waiting. */
  leave(client: Client, current: Match | undefined): Promise<unknown>;
}

const DEFAULT_GAME = 'armies';

/** A battle that needs nothing more from its players is left to run. */
async function leaveMatch(
  client: Client,
  match: Match | undefined,
  flags: PlayFlags,
): Promise<void> {
  if (!match || hasEnded(match.phase)) return;
  const matchId = match.id;
  if (isBeforeBattle(match.phase)) await client.request('match:leave', { matchId });
  else if (!hasTurns(match.game)) return;
  else if (flags.player) {
    warn(`The match goes on. To go back, play ${client.url}/m/${matchId} with the same --player.`);
  } else {
    await client.request('match:leave', { matchId });
    warn('You have resigned, since without --player you cannot come back for the next turn.');
  }
}

async function matchMode(
  { url, invite }: Target,
  matchId: string,
  flags: PlayFlags,
  source: LoadoutSource,
): Promise<PlayMode> {
  const { game, rules } = await callApi(url, 'GET /api/matches/:id', { params: { id: matchId } });
  source.check(game, rules);
  return {
    play: async (client, onUpdate) => {
      await client.request('match:join', { matchId, invite });
      await client.play(matchId, source.strategyFor(client), onUpdate);
    },
    leave: (client, current) => leaveMatch(client, current, flags),
  };
}

async function tournamentMode(
  url: string,
  tournamentId: string,
  flags: PlayFlags,
  source: LoadoutSource,
): Promise<PlayMode> {
  const { game, rules, name } = await callApi(url, 'GET /api/tournaments/:id', {
    params: { id: tournamentId },
  });
  source.check(game, rules);
  return {
    play: async (client, onUpdate) => {
      await client.request('tournament:join', { tournamentId });
      console.log(`Entered ${showInvisible(name)}. Each match starts by itself.`);
      const { standings } = await client.playTournament(
        tournamentId,
        source.strategyFor(client),
        onUpdate,
      );
      const mine = standings.find(({ playerId }) => playerId === client.player?.id);
      const place = mine ? ` You are number ${mine.rank} of ${standings.length}.` : '';
      console.log(`${showInvisible(standings[0]?.name ?? '')} wins the tournament.${place}`);
    },
    // With --player they can come back, so they stay in and their last army is used meanwhile.
    leave: async (client) => flags.player ?? client.request('tournament:leave', { tournamentId }),
  };
}

function pick<Each>(
  kind: string,
  list: Each[],
  nameOf: (each: Each) => string,
  name: string,
): Each {
  const found = list.find((each) => nameOf(each) === name);
  if (found) return found;
  const known = showInvisible(list.map(nameOf).join(', '));
  throw new PlainError(`This server has no ${kind} ${quote(name)}. It has: ${known}.`);
}

async function newMatchMode(
  url: string,
  flags: PlayFlags,
  source: LoadoutSource,
): Promise<PlayMode> {
  const game = pick(
    'game',
    await callApi(url, 'GET /api/games'),
    ({ id }) => id,
    flags.game ?? DEFAULT_GAME,
  );
  const rules = pick(
    'rules',
    game.rules,
    ({ name }) => name,
    flags.rules ?? game.competitivePreset,
  );
  source.check(game.id, rules);
  const queue = { game: game.id, rules: rules.name };
  const settings = { ...queue, bestOf: Number(flags.bestOf ?? 1) as BestOf };

  const findMatch = async (client: Client): Promise<string> => {
    if (flags.house) {
      const against = { opponent: 'bot', botLevel: flags.house } as const;
      return createWhenThereIsRoom(client, { ...settings, ...against });
    }
    const unfinished = [...client.matches.values()].find(({ quick }) => quick);
    console.log(
      unfinished
        ? 'Going back to your unfinished quick match.'
        : 'Waiting for an opponent… Ctrl+C leaves, and --house plays a bot instead.',
    );
    reportOverloadedQueue(client);
    return unfinished?.id ?? client.quickMatch(settings);
  };
  return {
    play: async (client, onUpdate) => {
      await client.play(await findMatch(client), source.strategyFor(client), onUpdate);
    },
    leave: (client, current) =>
      current ? leaveMatch(client, current, flags) : client.request('queue:leave', queue),
  };
}

export function choosePlayMode(
  target: Target,
  flags: PlayFlags,
  source: LoadoutSource,
): Promise<PlayMode> {
  const { url, matchId, tournamentId } = target;
  if (matchId) return matchMode(target, matchId, flags, source);
  return tournamentId
    ? tournamentMode(url, tournamentId, flags, source)
    : newMatchMode(url, flags, source);
}
