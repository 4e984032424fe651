import { join } from 'node:path';
import { expect, expectUsable, LAPTOP, link, test } from '../support/fixtures.ts';
import { startMuster } from '../support/muster.ts';
import { onEachState, SILENT } from '../support/towers-bots.ts';

test.use({ serverFlags: ['--relay-port', '0'] });

test('a judge’s match is watched live through the relay, and its log opens as a replay', async ({
  device,
  server,
}) => {
  const page = await device({ ...LAPTOP, reducedMotion: 'reduce' });
  const relay = /Relay +(\S+)/.exec(server.output.stdout)[1];
  await fetch(`${relay}/game_start?p1=Ana&p2=Bob`);
  await page.goto('/');
  await link(page, /Ana vs Bob.*Relayed/).click();
  await expect(page.getByText('Relayed', { exact: true })).toBeVisible();

  const log = join(server.data, 'log.json');
  const flags = ['--tick-ms', '20', '--seconds', '15', '--render', relay, '--log', log];
  const bots = [onEachState('echo 1 3 5 20'), SILENT];
  const judged = await startMuster(['judge', '-1', 'Ana', '-2', 'Bob', ...flags, ...bots]).ended;
  expect(judged.stderr).toMatch(/Tie\n$/);
  const result = page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('The outside judge called it a tie.');
  await expectUsable(page);
  const recording = await server.read(`matches/${page.url().split('/').at(-1)}/replay`);
  expect(recording.inputs.some(([, , { view }]) => view.units.length > 0)).toBe(true);

  await page.goto('/replay');
  await page.getByLabel('Choose a replay file').setInputFiles(log);
  await page.getByRole('slider').press('End');
  await expect(result).toContainText('Draw');
});
