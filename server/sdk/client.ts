import { SEATS, type Seat } from '../../shared/engine/seat.ts';
import type { Credentials } from '../../shared/protocol/http.ts';
import { hasEnded, type Match } from '../../shared/protocol/match.ts';
import type { RequestBody } from '../../shared/protocol/requests.ts';
import { STALE_INPUT_ERROR, InputSequence } from '../../shared/protocol/sequence.ts';
import type { Pairing, Tournament } from '../../shared/protocol/tournament.ts';
import type { TournamentCopies } from '../../shared/sync/tournament-copies.ts';
import { MusterError, unavailable } from './error.ts';
import { callApi } from './http.ts';
import { Connection, RETRY_MS } from './connection.ts';
import { StrategyRunner, type Strategy } from './strategy.ts';
import { emitTournaments } from './tournament-events.ts';

/** Called with the whole match after every change and every tick. */
export type OnUpdate = (match: Match) => void;

/** After a reconnect, a snapshot can arrive before the `match` event that shows a turn has ended. */
function withSnapshot(match: Match, tick: number, view: unknown): Match {
  const next = { ...match, tick, view };
  const endsTurn = match.turn && tick !== match.tick;
  return endsTurn ? { ...next, turn: null, deadline: null, paused: false } : next;
}

export class Client extends Connection {
  /** Null for a spectator. Keep the token to come back as the same player. */
  player: Credentials | null = null;
  /** The unfinished matches in which this player has a seat, by id. */
  readonly matches = new Map<string, Match>();
  private readonly sequence = new InputSequence();
  private readonly tournaments: TournamentCopies;

  constructor(
    readonly url: string,
    token?: string,
  ) {
    super(url, token);
    this.tournaments = emitTournaments(this.socket, url);
    this.socket.on('player', (player) => (this.player = { ...player, token: token ?? '' }));
    this.socket.on('connect', () => this.matches.clear());
    this.socket.on('match', (match) => {
      if (hasEnded(match.phase) || this.seatIn(match) === undefined) this.matches.delete(match.id);
      else this.matches.set(match.id, match);
      this.sequence.note(match.view);
    });
    this.socket.on('snapshot', (_id, _tick, view) => this.sequence.note(view));
  }

  seatIn({ seats }: Match): Seat | undefined {
    return SEATS.find((seat) => this.player && seats[seat]?.playerId === this.player.id);
  }

  /** Sends a live input, and returns its `seq` once it is queued. Throws at once while offline. */
  async input(matchId: string, input: unknown): Promise<number> {
    if (!this.socket.connected) throw unavailable('the connection is lost');
    const seq = this.sequence.next();
    const { queued } = await this.request('match:input', { matchId, seq, input });
    if (!queued) throw new MusterError(STALE_INPUT_ERROR);
    return seq;
  }

  /** Waits in a queue, and returns the id of the match. Throws if the player leaves the queue. */
  quickMatch(settings: RequestBody<'queue:join'>): Promise<string> {
    return this.until((resolve, reject) => {
      let isQueued = false;
      let since: number | undefined;
      // Sent once per connection, without retries: a late retry could queue the player again.
      const join = (): void => {
        [isQueued, since] = [false, undefined];
        this.socket.emit('queue:join', settings, (reply) => {
          if (!reply.ok) reject(new MusterError(reply.error));
          else if (reply.matchId) resolve(reply.matchId);
          else isQueued = true;
        });
      };
      if (this.socket.connected) join();
      return {
        connect: join,
        queue: (place, matchId) => {
          if (!isQueued) return;
          since ??= place?.since;
          if (matchId) resolve(matchId);
          else if (!place || place.since !== since) {
            reject(
              new MusterError({ code: 'ERR_WRONG_PHASE', message: 'you have left the queue' }),
            );
          }
        },
      };
    });
  }

  /** Watches one match, through any reconnects, and returns its final state. */
  async follow(matchId: string, onUpdate?: OnUpdate): Promise<Match> {
    let isFollowing = true;
    const ended = this.until<Match>((resolve, reject) => {
      let latest: Match | undefined;
      const update = (match: Match): void => {
        if (match.id !== matchId || (latest && hasEnded(latest.phase))) return;
        latest = match;
        try {
          onUpdate?.(match);
          if (hasEnded(match.phase)) resolve(match);
        } catch (error) {
          reject(error);
        }
      };
      // A callback, not a promise: the reply must be handled in order with the events around it.
      const watch = (): void => {
        this.socket.emit('match:watch', { matchId }, (reply) => {
          if (reply.ok) update(reply.match);
          else if (reply.error.code !== 'ERR_UNAVAILABLE') reject(new MusterError(reply.error));
          // The node that ran the match has failed, and this connection is to another.
          else this.wait(RETRY_MS).then(() => isFollowing && watch(), reject);
        });
      };
      if (this.socket.connected) watch();
      return {
        connect: watch,
        match: update,
        snapshot: (id, tick, view) => {
          if (id === matchId && latest) update(withSnapshot(latest, tick, view));
        },
      };
    });
    return ended.finally(() => {
      isFollowing = false;
      this.socket.emit('match:unwatch', { matchId }, () => undefined);
    });
  }

  /** Plays one of this player's matches, and the rest of its series. Returns the last game. */
  async play(matchId: string, strategy: Strategy, onUpdate?: OnUpdate): Promise<Match> {
    let match = await this.playGame(matchId, null, strategy, onUpdate);
    while (match.series?.nextId) {
      match = await this.playGame(match.series.nextId, match, strategy, onUpdate);
    }
    return match;
  }

  /** Enters a tournament and plays each of its matches. Returns the finished tournament. */
  async playTournament(
    tournamentId: string,
    strategy: Strategy,
    onUpdate?: OnUpdate,
  ): Promise<Tournament> {
    await this.request('tournament:join', { tournamentId });
    const played = new Map<string, Match>();
    for (;;) {
      const { tournament, pairing } = await this.nextPairing(tournamentId, played);
      if (!pairing?.live) return tournament;
      const { matchId } = pairing.live;
      const previous = played.get(pairing.matchIds.at(-2) ?? '') ?? null;
      played.set(matchId, await this.playGame(matchId, previous, strategy, onUpdate));
    }
  }

  /** Waits for this player's next game, or for the tournament's end. */
  private nextPairing(
    tournamentId: string,
    played: Map<string, Match>,
  ): Promise<{ tournament: Tournament; pairing?: Pairing }> {
    return this.until((resolve, reject) => {
      let isWatching = false;
      const check = (tournament: Tournament): void => {
        if (tournament.id !== tournamentId) return;
        const me = this.player?.id ?? '';
        const pairing = tournament.pairings.find(
          ({ live, playerIds }) => live && !played.has(live.matchId) && playerIds.includes(me),
        );
        const standing = tournament.standings.find(({ playerId }) => playerId === me);
        // A program is still here after a late answer. If this request is lost, the next event repeats it.
        if (standing?.onBreak === 'missed')
          this.request('tournament:break', { tournamentId, onBreak: false }).catch(() => undefined);
        if (pairing ?? tournament.phase === 'finished') resolve({ tournament, pairing });
        // Someone who was removed before the start gets no more events without watching.
        else if (!isWatching && !standing) watch();
      };
      const watch = (): void => {
        isWatching = true;
        this.request('tournament:watch', { tournamentId }).then(
          ({ tournament }) => check(tournament),
          reject,
        );
      };
      // An entrant needs no watch, whose reply is the whole tournament. The reply to `server:time`
      // follows the events sent on connecting, which name every unfinished tournament.
      const resume = (): void => {
        isWatching = false;
        this.request('server:time', {}).then(() => {
          const copy = this.tournaments.current(tournamentId);
          if (copy) check(structuredClone(copy));
          else if (!this.tournaments.isFollowing(tournamentId)) watch();
        }, watch);
      };
      resume();
      return { connect: resume, tournament: check, 'tournament:deleted': watch };
    });
  }

  private playGame(
    matchId: string,
    previous: Match | null,
    strategy: Strategy,
    onUpdate?: OnUpdate,
  ): Promise<Match> {
    return new Promise((resolve, reject) => {
      const runner = new StrategyRunner(this, strategy, reject);
      this.follow(matchId, (match) => {
        const seat = this.seatIn(match);
        if (seat === undefined) {
          throw new MusterError({
            code: 'ERR_FORBIDDEN',
            message: 'you have no seat in this match',
          });
        }
        onUpdate?.(match);
        runner.update({ match, seat, previous });
      }).then(resolve, reject);
    });
  }
}

/** Connects as the player of `token`, or else as a new player called `name`, or else as a spectator. */
export async function connect(
  url: string,
  { name, token }: { name?: string; token?: string } = {},
): Promise<Client> {
  const base = url.replace(/\/+$/, '');
  await callApi(base, 'GET /api/server');
  const playerToken =
    token ??
    (name === undefined
      ? name
      : (await callApi(base, 'POST /api/players', { body: { name } })).token);
  const client = new Client(base, playerToken);
  try {
    // The reply follows the events sent on connecting, so the player and their matches are known.
    await client.request('server:time', {});
  } catch (error) {
    client.close();
    throw error;
  }
  return client;
}
