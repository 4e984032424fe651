// Two connected players who play one match after another, at the game's usual pace.
import { setTimeout as sleep } from 'node:timers/promises';
import { durationOf } from '../../../shared/games/armies/campaign/pace.ts';
import { connect, muster, register } from './muster-driver.ts';
import { playTowers } from './towers-player.ts';

const MATCH = Buffer.from('42["match"');
/** Sooner than the server asks, so that a short run still fills whatever room there is. */
const RETRY_MS = [1000, 3000];
const THINK_MS = [2000, 10_000];

/** A request may find that the match has just ended. */
const send = (connection, name, body) => connection.must(name, body).catch(() => undefined);

/** Returns what sees a seat's views, in a game with live input. */
function livePlayer({ game, rules, rng }, connection, matchId, seat) {
  const input = (body) => send(connection, 'match:input', { matchId, ...body });
  if (game.id === 'towers') return playTowers({ input }, seat, rng, () => undefined);
  let seq = 0;
  const see = (view) => {
    const move = game.bot.input(view, rng, { rules, seat, level: 'easy' });
    if (move !== null) input({ seq: ++seq, input: move });
  };
  return game.parseInput && { see };
}

/** Adds the time between two snapshots, and the time that it should be, to the crowd's totals. */
function timeSnapshots({ game, totals }) {
  let last;
  return (tick, view) => {
    const now = performance.now();
    if (last && !last.view.market) {
      totals.tookMs += now - last.at;
      totals.dueMs += game.turns ? durationOf(last.view) : game.tickMs(tick);
    }
    last = { at: now, view };
  };
}

export class PlayingPair {
  /** `asking`, `refused` or `admitted`. */
  state = 'asking';

  /** `crowd` has the `game`, its `rules`, some `loadouts`, an `rng`, `totals` and `isOver`. */
  static async connect(url, crowd) {
    const player = async (name) => connect(url, (await register(url, name)).token);
    return Object.assign(new PlayingPair(), {
      crowd,
      players: [await player('Ana'), await player('Bob')],
    });
  }

  async keepPlaying() {
    const { game, rng, totals } = this.crowd;
    while (!this.crowd.isOver) {
      const settings = { game: game.id, rules: game.competitivePreset };
      try {
        await this.play((await this.players[0].must('match:create', settings)).matchId);
        this.state = 'asking';
      } catch (error) {
        if (error.code !== 'ERR_OVERLOADED') throw error;
        this.state = 'refused';
        totals.refusals++;
        await sleep(rng.int(...RETRY_MS));
      }
    }
  }

  stop() {
    for (const player of this.live ?? []) player?.stop?.();
    for (const connection of this.players) connection.onSnapshot = () => undefined;
  }

  async play(matchId) {
    const { crowd, players } = this;
    this.state = 'admitted';
    this.live = players.map((connection, seat) => livePlayer(crowd, connection, matchId, seat));
    const time = timeSnapshots(crowd);
    players[0].onSnapshot = (data) => {
      const [tick, view] = muster.decode(data);
      time(tick, view);
      this.live[0]?.see(view);
    };
    players[1].onSnapshot = (data) => this.live[1]?.see(muster.decode(data)[1]);
    const ended = this.untilEnded(matchId);
    await players[1].must('match:join', { matchId });
    for (const connection of players)
      await connection.must('match:submit', { matchId, loadout: crowd.rng.pick(crowd.loadouts) });
    await ended;
    this.stop();
  }

  /** Meanwhile both players decide each turn, by keeping their army. */
  untilEnded(matchId) {
    const { crowd, players } = this;
    let decided;
    const decide = async (turn, connection) => {
      await sleep(crowd.rng.int(...THINK_MS), undefined, { ref: false });
      if (crowd.isOver) return;
      const { own } = await connection.must('match:watch', { matchId });
      await send(connection, 'match:decide', { matchId, turn, decision: own.standby });
    };
    return new Promise((resolve) => {
      players[0].onEvent = (data) => {
        if (!data.subarray(0, MATCH.length).equals(MATCH)) return;
        const { id, phase, turn } = JSON.parse(data.subarray(2))[1];
        if (id !== matchId) return;
        if (phase === 'finished') resolve();
        if (!turn || turn.number === decided) return;
        decided = turn.number;
        for (const connection of players) decide(turn.number, connection);
      };
    });
  }
}
