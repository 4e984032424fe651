import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng } from '../../shared/index.ts';
import { serve } from '../support/muster.ts';
import { cast, Ledger } from './actors.ts';
import { audit } from './audit.ts';

/** Beyond the 2 s for which a recovered battle waits, so that some lives see battles end. */
const LONGEST_LIFE_MS = 3500;
const WIND_DOWN_MS = 120_000;

/** The seed decides the armies, the formats and the moments of the kills. How they interleave is up to the machine. */
export async function runChaos({ kills, seed, onKill = () => {} }) {
  let streams = 0;
  const rngFor = () => createRng(createHash('md5').update(`${seed} ${streams++}`).digest('hex'));
  const data = mkdtempSync(join(tmpdir(), 'muster-chaos-'));
  const start = (port) => serve(data, port, ['--no-limits']);
  const [ledger, fate, logs] = [new Ledger(), rngFor(), []];
  const windDown = new AbortController();
  let server = await start(0);
  let clients = [];
  let isOver = false;
  try {
    const { everyone, play } = await cast(server.url, rngFor, ledger);
    clients = everyone;
    const playing = play(() => isOver);
    for (let count = 1; count <= kills; count++) {
      await Promise.race([sleep(fate.int(0, LONGEST_LIFE_MS)), playing]);
      await server.kill();
      logs.push(server.output.stderr);
      onKill(count);
      server = await start(server.port);
    }
    isOver = true;
    const stuck = sleep(WIND_DOWN_MS, ['play did not come to an end'], {
      signal: windDown.signal,
    }).catch(() => []);
    const hung = await Promise.race([playing.then(() => []), stuck]);
    const { faults, counts } = await audit(server, ledger);
    return {
      faults: [...hung, ...faults, ...[...logs, server.output.stderr].filter(Boolean)],
      counts,
    };
  } finally {
    isOver = true;
    windDown.abort();
    for (const client of clients) client.close();
    await server.kill();
    rmSync(data, { recursive: true, force: true });
  }
}
