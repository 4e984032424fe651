import { io } from 'socket.io-client';

const TIMEOUT_MS = 30_000;

/** A stock Socket.IO client that records every event and reply. */
export class TestClient {
  events = [];
  matches = new Map();
  snapshots = [];
  waiting = new Set();

  constructor(url, player, options = {}) {
    this.player = player;
    const auth = player ? { token: player.token } : {};
    this.socket = io(url, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      ...options,
    });
    this.socket.onAny((name, ...args) => {
      this.events.push([name, ...args]);
      if (name === 'match') this.matches.set(args[0].id, args[0]);
      if (name === 'snapshot')
        this.snapshots.push({ matchId: args[0], tick: args[1], view: args[2] });
      for (const check of this.waiting) check();
    });
  }

  connected() {
    return new Promise((resolve, reject) => {
      this.socket.once('connect', () => resolve(this)).once('connect_error', reject);
    });
  }

  /** Sends a request and returns its reply, even an error. */
  async ask(name, ...args) {
    const reply = await this.socket.timeout(TIMEOUT_MS).emitWithAck(name, ...args);
    this.events.push(['reply', name, reply]);
    return reply;
  }

  /** Like `ask`, but throws if the reply is an error. */
  async must(name, body) {
    const reply = await this.ask(name, body);
    if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.error)}`);
    return reply;
  }

  /** Resolves with the probe's first truthy value, trying after each event. */
  until(probe) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`never true: ${probe}`)), TIMEOUT_MS);
      const check = () => {
        const value = probe();
        if (!value) return;
        clearTimeout(timer);
        this.waiting.delete(check);
        resolve(value);
      };
      this.waiting.add(check);
      check();
    });
  }

  phase(matchId, phase) {
    return this.until(
      () => this.matches.get(matchId)?.phase === phase && this.matches.get(matchId),
    );
  }

  tick(matchId, tick) {
    return this.until(() =>
      this.snapshots.find((each) => each.matchId === matchId && each.tick >= tick),
    );
  }

  last(name) {
    return this.events.findLast((event) => event[0] === name)?.[1];
  }

  close() {
    this.socket.disconnect();
  }
}

/** HTTP and socket helpers for the server at a URL. `closeClients` ends every socket that they opened. */
export function clientsFor(url) {
  const clients = [];
  const get = (path) => fetch(url + path);
  const post = (path, body) =>
    fetch(url + path, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
  /** Calls a route under `/api`, with a player's token or without one. */
  const call = async (method, route, player, body) => {
    const response = await fetch(`${url}/api/${route}`, {
      method,
      headers: {
        'Content-Type': 'application/json',
        ...(player && { Authorization: `Bearer ${player.token}` }),
      },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  };
  const read = async (route, player) => (await call('GET', route, player)).body;
  const connect = (player, options) => {
    clients.push(new TestClient(url, player, options));
    return clients.at(-1).connected();
  };
  const register = async (name) => (await post('/api/players', JSON.stringify({ name }))).json();
  const player = async (name, options) => connect(await register(name), options);

  /** Puts two new players in a match, and submits any loadouts that are given. */
  const pair = async (settings = {}, loadouts = []) => {
    const players = await Promise.all([player('Ana'), player('Bob')]);
    const [ana, bob] = players;
    const { matchId, invite } = await ana.must('match:create', {
      game: 'armies',
      tickMs: 10,
      ...settings,
    });
    await bob.must('match:join', { matchId, invite });
    for (const [seat, loadout] of loadouts.entries())
      await players[seat].must('match:submit', { matchId, loadout });
    return { ana, bob, matchId };
  };

  /** Sends two players through a queue, and returns the id of their match. */
  const quickMatch = async (first, second, settings = {}) => {
    const known = new Set(first.matches.keys());
    await first.must('queue:join', { game: 'armies', ...settings });
    await second.must('queue:join', { game: 'armies', ...settings });
    return first.until(() => [...first.matches.keys()].find((id) => !known.has(id)));
  };

  return {
    url,
    quickMatch,
    get,
    post,
    call,
    read,
    connect,
    register,
    player,
    pair,
    match: async (id) => (await get(`/api/matches/${id}`)).json(),
    closeClients: () => clients.forEach((client) => client.close()),
  };
}
