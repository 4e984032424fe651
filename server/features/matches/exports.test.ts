import { expect, test } from 'vitest';
import { folderWith, released } from '../../testing/released.ts';
import { testServer } from '../../testing/server.ts';

test('a long relayed match of an earlier release has its replay, compacted and from a worker', async () => {
  const { relayed } = JSON.parse(released('007.json'));
  const TICKS = 500;
  const lengthened = `${released('007.sql')}
    WITH RECURSIVE ticks(tick) AS (SELECT 1 UNION SELECT tick + 1 FROM ticks WHERE tick <= ${TICKS})
    INSERT OR REPLACE INTO inputs SELECT match_id, ticks.tick, inputs FROM ticks, inputs
      WHERE match_id = '${relayed}' AND inputs.tick = 1;
    UPDATE matches SET tick = ${TICKS} WHERE id = '${relayed}';`;
  const server = await testServer({ dataFolder: folderWith(lengthened) });
  const { archive } = server.services.matches.loader;
  await expect.poll(() => archive.read('compacted_inputs', relayed)).toBeDefined();

  const { inputs } = await server.read(`matches/${relayed}/replay`);
  const [, , frame] = inputs[0];
  // The one stored after the match's last tick never counted.
  expect(inputs).toEqual(Array.from({ length: TICKS }, (_, index) => [index + 1, 0, frame]));
  expect(await server.match(relayed)).toMatchObject({ tick: TICKS, view: frame.view });
});
