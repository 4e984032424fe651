import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

// The process's own figures are collected once, however many servers it runs.
let processRegistry: Registry | undefined;

export class Metrics {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly tickLateness = new Histogram({
    name: 'muster_tick_lateness_seconds',
    help: 'How long after its time a tick ran',
    buckets: SECONDS,
    registers: this.registers,
  });
  readonly commitTime = new Histogram({
    name: 'muster_commit_seconds',
    help: 'How long a transaction took to reach the disk',
    buckets: SECONDS,
    registers: this.registers,
  });
  readonly failedCommits = new Counter({
    name: 'muster_failed_commits_total',
    help: 'Transactions that could not be stored',
    registers: this.registers,
  });
  readonly errors = new Counter({
    name: 'muster_refusals_total',
    help: 'Requests and connections that were refused',
    labelNames: ['code'],
    registers: this.registers,
  });
  readonly dropped = new Counter({
    name: 'muster_dropped_connections_total',
    help: 'Connections that the server cut',
    labelNames: ['cause'],
    registers: this.registers,
  });

  /** Adds a gauge whose value is read at each scrape. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name: `muster_${name}`,
      help,
      registers: this.registers,
      async collect() {
        this.set(await read());
      },
    });
  }

  /** In Prometheus's text format. */
  async report(): Promise<{ contentType: string; text: string }> {
    if (!processRegistry) collectDefaultMetrics({ register: (processRegistry = new Registry()) });
    const text = (await this.registry.metrics()) + '\n' + (await processRegistry.metrics());
    return { contentType: this.registry.contentType, text };
  }
}
