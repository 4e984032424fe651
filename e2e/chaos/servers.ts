// The servers of a chaos run, and what is done to them.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE_MS } from '../../server/store/lease.ts';
import { startBalancer } from '../cluster/balancer.ts';
import { launchNode, leaderAmong } from '../cluster/nodes.ts';
import { startPostgres, startRedis } from '../cluster/services.ts';
import { serve } from '../support/muster.ts';

const FLAGS = ['--no-limits'];
const LEASE_LOST = 'this node is out of the cluster for now';
/** Its timeout for Redis's answer may run out too. */
const WARNINGS_ON_WAKING = [LEASE_LOST, 'the connection to Redis is lost'];

/** One server on SQLite. */
export class SingleServer {
  /** Done in turn, one after each kill. */
  otherFaults = [];
  counts = {};
  started = [];

  async start() {
    this.data = mkdtempSync(join(tmpdir(), 'muster-chaos-'));
    await this.launch(0);
    return this.server.url;
  }

  get problems() {
    return this.started.map(({ output }) => output.stderr).filter(Boolean);
  }

  async launch(port) {
    this.started.push((this.server = await serve(this.data, port, FLAGS)));
  }

  async kill() {
    await this.server.kill();
    await this.launch(this.server.port);
  }

  async close() {
    await this.server?.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}

/** Nodes on PostgreSQL and Redis, behind a load balancer. */
export class Cluster {
  otherFaults = [
    () => this.join(),
    () => this.freeze(),
    () => this.leave(),
    () => this.leave().then(() => this.join()),
  ];
  counts = { joins: 0, cleanStops: 0, freezes: 0 };
  started = [];
  nodes = [];
  misbehaviour = [];

  constructor(size, rng) {
    Object.assign(this, { size, rng });
  }

  async start() {
    [this.postgres, this.redis] = await Promise.all([startPostgres(), startRedis()]);
    while (this.nodes.length < this.size) await this.launch();
    this.balancer = await startBalancer(this.nodes);
    return this.balancer.url;
  }

  get server() {
    return this.nodes[0];
  }

  get problems() {
    const logs = this.started.map(({ output }) => output.stderr);
    return [...this.misbehaviour, ...logs.filter(Boolean)];
  }

  async launch() {
    const node = await launchNode(this.postgres.url, this.redis.url, { flags: FLAGS });
    this.started.push(node);
    this.nodes.push(node);
  }

  /** Losing the leader tests the most, so it is the victim at least half of the time. */
  async victim() {
    return this.rng.int(0, 1) === 0 ? leaderAmong(this.nodes) : this.rng.pick(this.nodes);
  }

  async end(signal) {
    const node = await this.victim();
    const status = await node.kill(signal);
    this.nodes.splice(this.nodes.indexOf(node), 1);
    return status;
  }

  async kill() {
    await this.end('SIGKILL');
    await this.launch();
  }

  async join() {
    await this.launch();
    this.counts.joins += 1;
  }

  async leave() {
    const status = await this.end('SIGTERM');
    if (status !== 0) this.misbehaviour.push(`a node that was stopped ended with status ${status}`);
    this.counts.cleanStops += 1;
  }

  /** Its clients stay connected, so it wakes to requests about matches that have moved. */
  async freeze() {
    const node = await this.victim();
    const loggedBefore = node.output.stderr;
    node.signal('SIGSTOP');
    await sleep(this.rng.int(LEASE_MS + 100, 2 * LEASE_MS));
    node.signal('SIGCONT');
    await leaderAmong(this.nodes);
    const lines = node.output.stderr.slice(loggedBefore.length).split(/(?<=\n)/);
    if (!lines.some((line) => line.includes(LEASE_LOST)))
      this.misbehaviour.push('a node that was frozen gave no warning');
    const isExpected = (line) => WARNINGS_ON_WAKING.some((text) => line.includes(text));
    node.output.stderr = loggedBefore + lines.filter((line) => !isExpected(line)).join('');
    this.counts.freezes += 1;
  }

  async close() {
    this.balancer?.close();
    await Promise.all(this.nodes.map((node) => node.kill()));
    await Promise.all([this.postgres?.remove(), this.redis?.stop()]);
  }
}
