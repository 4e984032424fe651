import { readFileSync } from 'node:fs';
import {
  button,
  copiedBy,
  expect,
  heading,
  LAPTOP,
  link,
  pasteArmy,
  PHONE,
  qrCodeIn,
  test,
} from '../support/fixtures.ts';
import { muster, startMuster } from '../support/muster.ts';
import { startNginx } from './nginx.ts';

test.use({ serverFlags: ['--trust-proxy', 'loopback'] });

let nginx;
test.afterEach(() => nginx?.stop());

for (const passesUpgrade of [true, false]) {
  test(`a whole match runs at a sub-path ${passesUpgrade ? 'with' : 'without'} the WebSocket upgrade, and its links keep the prefix`, async ({
    device,
    server,
  }) => {
    nginx = await startNginx(server.port, { passesUpgrade });
    const { port } = nginx;
    const base = `http://muster.test:${port}/muster`;
    const [laptop, phone] = [await device(LAPTOP, { port }), await device(PHONE, { port })];
    const outsideBasePath = [];
    let frames = 0;
    for (const page of [laptop, phone]) {
      page.on(
        'request',
        (request) => request.url().startsWith(base) || outsideBasePath.push(request.url()),
      );
      page.on('websocket', (socket) => socket.on('framereceived', () => (frames += 1)));
    }

    await laptop.goto('/muster');
    await laptop.getByLabel('Your name').fill('Jana');
    await button(laptop, /Invite a friend/).click();
    const invite = await qrCodeIn(laptop.getByRole('img', { name: /QR code/ }));
    expect(invite).toMatch(new RegExp(`^${base}/m/\\w+\\?invite=`));
    expect(await copiedBy(laptop, 'Copy link')).toBe(invite);
    await phone.goto(invite);
    await phone.getByLabel('Your name').fill('Tomáš');
    await button(phone, 'Take the seat').tap();
    for (const [page, army] of [
      [laptop, 'A cannon\nB cannon'],
      [phone, 'D rock'],
    ]) {
      await pasteArmy(page, army);
      await button(page, 'Ready').click();
    }
    await expect(heading(laptop, 'Victory')).toBeVisible({ timeout: 60_000 });
    await expect(heading(phone, 'Defeat')).toBeVisible();

    const downloading = laptop.waitForEvent('download');
    await link(laptop, 'Save the replay').click();
    const download = await downloading;
    expect(download.url()).toMatch(new RegExp(`^${base}/api/matches/`));
    expect(muster(['verify', '-'], { input: readFileSync(await download.path()) }).status).toBe(0);
    await button(laptop, 'Share').click();
    expect(await qrCodeIn(laptop.getByRole('img', { name: /QR code/ }))).toBe(invite.split('?')[0]);
    await phone.reload();
    await button(phone, 'Replay').tap();
    await expect(phone.getByRole('slider')).toBeVisible();
    expect([outsideBasePath, frames > 0]).toEqual([[], passesUpgrade]);

    const watching = await startMuster(['play', invite.replace('muster.test', '127.0.0.1')]).ended;
    expect(watching.stdout).toContain('Jana wins');
  });
}
