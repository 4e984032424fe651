import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runChaos } from '../chaos/chaos.ts';

test(
  'five kills at random moments lose nothing and duplicate nothing',
  { timeout: 240_000 },
  async () => {
    const { problems, counts } = await runChaos({ kills: 5, seed: fc.readConfigureGlobal().seed });
    expect(problems).toEqual([]);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
  },
);
