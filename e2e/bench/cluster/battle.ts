import { AURAS } from '../../../shared/games/armies/testing/armies.ts';
import { closeConnection } from '../crowds/connections.ts';
import { connect, muster, register } from '../crowds/muster-driver.ts';
import { playTowers } from '../crowds/towers-player.ts';

export const TICK_MS = 100;

const LOADOUTS = { armies: AURAS, towers: '1 3 4 6 D F G H' };

/** A battle and its two players, who can move to other nodes. It times their snapshots. */
export class Battle {
  hasEnded = false;
  snapshotAt = 0;
  longestGapMs = 0;
  seats = [];

  constructor(game) {
    this.game = game;
  }

  async start(nodes, rng) {
    for (const [index, name] of ['Ana', 'Bob'].entries()) {
      const seat = { token: (await register(nodes[0].url, name)).token };
      // A refused input is of no account here: the battles of a failed node refuse them all.
      const input = (body) =>
        seat.connection.must('match:input', { matchId: this.id, ...body }).catch(() => undefined);
      if (this.game === 'towers') seat.player = playTowers({ input }, index, rng, () => undefined);
      this.seats.push(seat);
    }
    await this.keepOn(nodes, rng);
    const [ana, bob] = this.seats.map(({ connection }) => connection);
    this.id = (await ana.must('match:create', { game: this.game, tickMs: TICK_MS })).matchId;
    await bob.must('match:join', { matchId: this.id });
    for (const player of [ana, bob])
      await player.must('match:submit', { matchId: this.id, loadout: LOADOUTS[this.game] });
    return this;
  }

  /** Connects each player who is not on one of these nodes to one. */
  async keepOn(nodes, rng) {
    for (const seat of this.seats.filter(({ node }) => !nodes.includes(node))) {
      const earlier = seat.connection;
      seat.node = rng.pick(nodes);
      seat.connection = await connect(seat.node.url, seat.token, (data) => {
        const [name, match] = JSON.parse(data.subarray(2));
        this.hasEnded ||= name === 'match' && match.phase === 'finished';
      });
      seat.connection.onSnapshot = (data) => this.see(seat, data);
      if (earlier) closeConnection(earlier);
    }
  }

  see(seat, data) {
    const now = performance.now();
    seat.player?.see(muster.decode(data)[1], now);
    if (seat !== this.seats[0]) return;
    this.longestGapMs = Math.max(this.longestGapMs, now - this.snapshotAt);
    this.snapshotAt = now;
  }

  /** The longest gap since the last call, and that includes one that is still open. */
  takeLongestGap() {
    const openMs = this.hasEnded ? 0 : performance.now() - this.snapshotAt;
    const longest = Math.max(this.longestGapMs, openMs);
    this.longestGapMs = 0;
    return longest;
  }

  stop() {
    for (const { player } of this.seats) player?.stop();
  }
}
