import { createHash } from 'node:crypto';
import { createRng } from '../../../../shared/engine/rng.ts';
import { games } from '../../../../shared/games/registry.ts';
import { advance, makeDraw, nextDueAt } from '../draw/advance.ts';
import { enter } from '../draw/entrants.ts';
import { recordGame } from '../draw/record-results.ts';
import { newTournament, termsOf } from '../new-tournament.ts';

export const rngFor = (text) => createRng(createHash('md5').update(String(text)).digest('hex'));

/**
 * The real draw against a simulated clock. Like the runner, it takes a step only when a game ends,
 * something is changed, or `nextDueAt` asks for one. Entrant n is `pn`.
 */
export class SimulatedNight {
  now = 0;
  offline = new Set();
  events = [];

  /** `playGame(pairing)` returns `{ ms, ending }`, and the seats that `missed` the game, if any. */
  constructor(terms, playGame) {
    const request = { name: 'Night', game: 'armies', format: 'continuous', ...terms };
    this.record = newTournament(termsOf(request, games), 'organiser', 'key');
    this.playGame = playGame;
  }

  enter(count, botLevel = null) {
    for (let left = count; left > 0; left--) {
      const n = this.record.lastEntrantId + 1;
      // Names are checked against each other, which is slow and beside the point here.
      const { entrants } = this.record;
      this.record.entrants = [];
      enter(this.record, { id: `p${n}`, name: `P${n}` }, botLevel);
      this.record.entrants.unshift(...entrants);
    }
    return this;
  }

  entrant(n) {
    return this.record.entrants.find(({ id }) => id === n);
  }

  at(time, happen) {
    this.events.push({ time, happen });
    return this;
  }

  open(pairing) {
    const game = { matchId: `m${this.record.matchIds.length}`, state: 'open', winner: null };
    this.record.matchIds.push(game.matchId);
    pairing.games.push(game);
    pairing.nextGameAt = null;
    const { ms, ending, missed = [] } = this.playGame(pairing);
    this.at(this.now + ms, () => {
      if (game.state !== 'open') return;
      recordGame(this.record, pairing, ending);
      if (pairing.bracket !== 'main') return;
      for (const seat of missed) this.entrant(pairing.sides[seat]).onBreak = 'missed';
    });
  }

  /** Plays to the end. `afterStep` is given the pairings that the step has started. */
  async run(afterStep = () => {}) {
    await makeDraw(this.record);
    while (this.record.phase !== 'finished') {
      const happening = this.events.filter(({ time }) => time <= this.now);
      this.events = this.events.filter(({ time }) => time > this.now);
      for (const { happen } of happening) happen();
      const due = await advance(this.record, this.now, (id) => !this.offline.has(id));
      const started = due.filter(({ games }) => games.length === 0);
      for (const pairing of due) this.open(pairing);
      afterStep(started);
      if (this.record.phase === 'finished') break;
      const next = Math.min(nextDueAt(this.record), ...this.events.map(({ time }) => time));
      if (next <= this.now || next === Infinity) throw new Error(`the next step is due at ${next}`);
      this.now = next;
    }
    return this;
  }
}
