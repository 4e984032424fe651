import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { overload } from '../../server/testing/overload.ts';
import { button, expect, expectUsable, heading, PHONE, test } from '../support/fixtures.ts';

test('a full server says so to a player, in the queue and to its operator, until there is room', async ({
  device,
  server,
}) => {
  const { relieve } = await overload(server);
  const phone = await device(PHONE, { player: await server.register('Ana') });
  await phone.goto('/');
  await button(phone, /house bot/i).click();
  await expect(phone.getByRole('alert')).toContainText('The server is too busy for another match');
  await button(phone, /Quick match/).click();
  await expect(heading(phone, 'Waiting for room')).toBeVisible();
  await expectUsable(phone);

  const operator = await device(PHONE);
  await operator.goto('/operator');
  const key = readFileSync(join(server.data, 'operator.key'), 'utf8');
  await operator.getByLabel("Operator's key").fill(key);
  await button(operator, 'Open').click();
  await expect(operator.getByRole('alert')).toContainText('The server is full.');
  await expectUsable(operator);

  await relieve();
  await expect(heading(phone, 'Looking for an opponent')).toBeVisible();
  await expect(operator.getByRole('alert')).toBeHidden();
  await operator.setViewportSize({ width: 1200, height: 700 });
});
