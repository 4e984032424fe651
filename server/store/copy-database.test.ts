import { readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../app/backups.ts';
import { scratchFolder, testServer } from '../testing/server.ts';

/** A file that was renamed or deleted while open would still be listed. */
const openFilesIn = (folder) =>
  readdirSync('/proc/self/fd')
    .flatMap((descriptor) => {
      try {
        return readlinkSync(`/proc/self/fd/${descriptor}`);
      } catch {
        return [];
      }
    })
    .filter((path) => path.startsWith(folder));

test.runIf(process.platform === 'linux')(
  'backup and restore close each file that they rename or delete, as Windows demands',
  async () => {
    const server = await testServer();
    const folder = scratchFolder();
    const [good, damaged, foreign] = ['good', 'damaged', 'foreign'].map((name) =>
      join(folder, name),
    );
    backUp(server.dataFolder, good);
    expect(openFilesIn(folder)).toEqual([]);
    restore(good, join(folder, 'restored'));
    expect(openFilesIn(folder)).toEqual([]);

    writeFileSync(damaged, readFileSync(good).fill(7, 8192, 40_960));
    writeFileSync(foreign, '');
    expect(() => restore(damaged, folder)).toThrow('it is damaged');
    expect(() => restore(foreign, folder)).toThrow('not a Muster database');
    expect(openFilesIn(folder)).toEqual([]);
    expect(readdirSync(folder)).toEqual(['damaged', 'foreign', 'good', 'muster.lock', 'restored']);
  },
);
