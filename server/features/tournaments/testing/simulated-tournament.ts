import { games } from '../../../../shared/games/registry.ts';
import { advance, makeDraw, nextDueAt } from '../draw/advance.ts';
import { enter, withdraw } from '../draw/entrants.ts';
import { recordGame } from '../draw/record-results.ts';
import { newTournament, termsOf } from '../new-tournament.ts';
import { presentTournament } from '../present.ts';

/** Every format, with the settings that change its structure. */
export const FORMATS = [
  ['single', {}],
  ['double', {}],
  ['round-robin', {}],
  ['swiss', {}],
  ['swiss', { topCut: 4 }],
];

const NO_LIVE_STATE = {
  matches: new Map(),
  online: { has: () => true },
  addresses: () => [],
};

/** The real draw without a server: a test supplies the results. Entrant n is `pn`, seed n. */
export class SimulatedTournament {
  now = 0;
  opened = 0;

  static async start(format, count, terms = {}) {
    const simulated = new SimulatedTournament();
    const request = { name: 'Cup', game: 'armies', format, breakSeconds: 0, ...terms };
    simulated.record = newTournament(termsOf(request, games), 'organiser', 'key');
    for (let n = 1; n <= count; n++) enter(simulated.record, { id: `p${n}`, name: `P${n}` });
    await makeDraw(simulated.record);
    return simulated.change();
  }

  /** One step of the tournament runner. The record goes through JSON, as if it were stored. */
  async change(edit = () => {}) {
    edit(this.record);
    for (const pairing of await advance(this.record, this.now)) {
      pairing.games.push({ matchId: `m${++this.opened}`, state: 'open', winner: null });
      pairing.nextGameAt = null;
    }
    this.record = JSON.parse(JSON.stringify(this.record));
    return this;
  }

  get open() {
    return this.record.pairings.filter(({ games }) => games.at(-1)?.state === 'open');
  }

  get view() {
    return presentTournament(this.record, NO_LIVE_STATE);
  }

  get ranking() {
    return this.view.standings.map(({ name }) => name);
  }

  pairing(id) {
    return this.view.pairings.find((each) => each.id === id);
  }

  column(criterion) {
    return this.view.standings.map(({ scores }) => scores[criterion]);
  }

  row(n) {
    return this.view.standings.find(({ playerId }) => playerId === `p${n}`);
  }

  /** The open pairing of this entrant. */
  matchOf(n) {
    return this.open.find(({ sides }) => sides.includes(n));
  }

  /** Ends this entrant's open game as their `win`, `loss`, `draw`, `no-show` or `double no-show`. */
  play(n, how = 'win') {
    const { id, sides } = this.matchOf(n);
    const seat = sides.indexOf(n);
    const endings = {
      win: { winner: seat },
      loss: { winner: 1 - seat },
      draw: { winner: null },
      'no-show': { forfeitedBy: seat },
      'double no-show': { forfeitedBy: 'both' },
    };
    return this.end(id, endings[how]);
  }

  withdraw(n, how = 'left') {
    return this.change((record) => withdraw(record, this.entrant(n), how));
  }

  /** Goes on to the next batch, or to the next game of a series. */
  endBreak() {
    this.now = nextDueAt(this.record);
    return this.change();
  }

  copy() {
    return Object.assign(new SimulatedTournament(), structuredClone({ ...this }));
  }

  entrant(n) {
    return this.record.entrants.find(({ id }) => id === n);
  }

  end(id, ending) {
    return this.change((record) =>
      recordGame(
        record,
        record.pairings.find((each) => each.id === id),
        ending,
      ),
    );
  }

  /** Ends the games that are open now. By default the better seed wins. */
  async playBatch(endingOf = ({ sides }) => ({ winner: Number(sides[1] < sides[0]) })) {
    for (const pairing of this.open) await this.end(pairing.id, endingOf(pairing));
    return this;
  }

  async playOut(endingOf) {
    while (this.open.length > 0) await this.playBatch(endingOf);
    return this;
  }
}
