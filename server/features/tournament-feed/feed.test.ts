import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fail, succeed } from '../../../shared/engine/result.ts';
import { TournamentCopies } from '../../../shared/sync/tournament-copies.ts';
import { FORMATS, SimulatedTournament } from '../tournaments/testing/simulated-tournament.ts';
import { TournamentFeed } from './index.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const timeless = (tournament) => JSON.parse(JSON.stringify({ ...tournament, now: 0 }));

/** The real feed and a real client's copy. The test decides when, and whether, each message arrives. */
class Link {
  socket = new EventEmitter();
  events = [];
  requests = [];
  responses = [];
  retries = [];
  /** Every state that the server has had, and every one that the client has shown. */
  states = [];
  shown = [];
  fetches = 0;

  constructor(simulated) {
    this.simulated = simulated;
    this.id = simulated.record.id;
    new TournamentCopies({
      fetch: () => new Promise((resolve) => this.requests.push(resolve) && this.fetches++),
      onUpdate: (tournament) => this.shown.push(timeless(tournament)),
      onError: (_id, _error, retry) => this.retries.push(retry),
    }).listenTo(this.socket);
  }

  view = async () => {
    const { view } = this.simulated;
    this.states.push(timeless(view));
    return view;
  };

  announce = (snapshot) =>
    this.events.push(['tournament:version', { ...snapshot, tournament: undefined }]);

  /** As under a new leader, the socket stays open and old messages may still be on their way. */
  async restart() {
    this.feed = new TournamentFeed({ view: this.view, present: this.view })
      .on('epoch', this.announce)
      .on('change', ({ epoch, number, now }, patch) =>
        this.events.push(overTheWire(['tournament:change', this.id, epoch, number, now, patch])),
      );
    await this.feed.latest(this.id);
  }

  async play(choice) {
    const { open } = this.simulated;
    if (open.length === 0) return;
    await this.simulated.end(open[choice % open.length].id, { winner: [0, 1, null][choice % 3] });
    await this.feed.publish(this.simulated.record);
  }

  async reconnect() {
    this.events = [];
    this.socket.emit('disconnect');
    this.announce(await this.feed.latest(this.id));
  }

  deliver() {
    if (this.events.length > 0) this.socket.emit(...this.events.shift());
  }

  /** Only a later event can reveal a lost one. The last is lost only with its connection. */
  drop() {
    if (this.events.length > 1) this.events.shift();
  }

  async serve() {
    const resolve = this.requests.shift();
    const snapshot = overTheWire(await this.feed.latest(this.id));
    if (resolve) this.responses.push(() => resolve(succeed(snapshot)));
  }

  respond() {
    this.responses.shift()?.();
  }

  refuse() {
    this.requests.shift()?.(fail('ERR_UNAVAILABLE', { message: 'try again' }));
  }

  async settle() {
    while ([this.events, this.requests, this.responses, this.retries].flat().length > 0) {
      this.deliver();
      this.retries.shift()?.();
      await this.serve();
      this.respond();
      await nextTurn();
    }
  }
}

const ORDERLY = ['play', 'play', 'play', 'deliver', 'deliver', 'deliver', 'serve', 'respond'];
const FAULTS = ['drop', 'refuse', 'reconnect', 'restart'];

const runs = (actions, check) =>
  fc.asyncProperty(
    fc.constantFrom(...FORMATS),
    fc.integer({ min: 2, max: 6 }),
    fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(99)), { maxLength: 60, size: 'max' }),
    async ([format, terms], count, steps) => {
      const link = new Link(await SimulatedTournament.start(format, count, terms));
      await link.restart();
      for (const [action, choice] of steps) {
        await link[action](choice);
        await nextTurn();
      }
      await link.settle();
      expect(link.shown.at(-1)).toEqual(timeless(link.simulated.view));
      const isKnown = (each) => link.states.some((state) => isDeepStrictEqual(state, each));
      expect(link.shown.filter((each) => !isKnown(each))).toEqual([]);
      check?.(link);
    },
  );

test("a copy shows only the server's states and ends on the last, through lost changes and restarts", () =>
  fc.assert(runs([...ORDERLY, ...FAULTS])));

test('without a gap the whole is fetched once, however many changes overtake it', () =>
  fc.assert(
    runs(ORDERLY, ({ fetches }) => expect(fetches).toBe(1)),
    { numRuns: 20 },
  ));
