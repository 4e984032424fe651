import writeXlsxFile from 'write-excel-file/node';
import { STRONG, WEAK } from '../../server/features/tournaments/testing/live-tournament.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  link,
  pasteArmy,
  PHONE,
  PROJECTOR,
  qrCodeIn,
  test,
} from '../support/fixtures.ts';
import { serve } from '../support/muster.ts';

const SHEET = [
  ['Chess and Muster club'],
  [],
  ['TEAM', 'Last name', 'First name'],
  ['Owls', 'Nováková', 'Ana'],
  ['Foxes', 'Pop', 'Bogdan'],
  ['Owls', 'Lin', 'Mei'],
];
const [ANA, BOGDAN, MEI] = ['Ana Nováková', 'Bogdan Pop', 'Mei Lin'];

const pathOf = (url) => url.replace(/^http:\/\/[^/]+/, '');

/** Each row of the table, as its name and its last figure. */
const tableOn = (page) =>
  page
    .getByRole('table', { name: 'Season table' })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => `${row.querySelector('bdi').textContent} ${row.lastChild.textContent}`),
    );

/** Plays the one match of a night. The first phone wins. */
async function playFinal(laptop, phones) {
  for (const phone of phones) await expect(heading(phone, /^You are in/)).toBeVisible();
  await button(laptop, 'Start').click();
  await Promise.all(
    phones.map(async (phone, index) => {
      await pasteArmy(phone, [STRONG, WEAK][index]);
      await button(phone, 'Ready').click();
    }),
  );
  await expect(button(laptop, 'Next night')).toBeVisible();
}

test("a season goes from a spreadsheet to the second night's table, at another address", async ({
  device,
  server,
}) => {
  test.slow();
  const laptop = await device(LAPTOP);
  await laptop.goto('/tournaments');
  await button(laptop, 'Start a season').click();
  await laptop.getByRole('dialog').getByLabel('Your name').fill('Teacher');
  await laptop.getByLabel('Name of the season').fill('Winter league');
  await button(laptop, 'Create the season').click();
  await expect(heading(laptop, 'Winter league')).toBeVisible();
  const seasonPath = pathOf(laptop.url());
  await button(laptop, "Organiser's key").click();
  const keyLink = await qrCodeIn(laptop.getByRole('dialog'));
  await button(laptop, 'Close').click();

  await link(laptop, 'Add members').click();
  await laptop.getByLabel('Choose a file').setInputFiles({
    name: 'club.xlsx',
    mimeType: 'application/octet-stream',
    buffer: await writeXlsxFile(SHEET).toBuffer(),
  });
  await expect(button(laptop, 'Add 3 members')).toBeVisible();
  expect((await server.read(`seasons/${seasonPath.slice(3)}`)).standings).toEqual([]);
  await expectUsable(laptop);
  await button(laptop, 'Add 3 members').click();
  await link(laptop, 'Print cards').click();
  await expect(button(laptop, 'Print')).toBeEnabled();
  const card = (name) => laptop.getByRole('article', { name });
  const [anasLink, bogdansLink] = [await qrCodeIn(card(ANA)), await qrCodeIn(card(BOGDAN))];
  const bogdansCode = await card(BOGDAN).locator('code').textContent();

  // The first night: Ana and Bogdan scan their cards, and type nothing.
  await laptop.goto(seasonPath);
  await button(laptop, 'Create the first night').click();
  await laptop.getByRole('radio', { name: 'Single elimination' }).check();
  await button(laptop, 'Create the night').click();
  await expect(heading(laptop, 'Winter league, night 1')).toBeVisible();
  // Quick battles, which the next night inherits.
  const teacher = await laptop.evaluate(() => JSON.parse(localStorage.getItem('muster.player')));
  const quick = { tournamentId: laptop.url().split('/').at(-1), tickMs: 10, together: false };
  await (await server.connect(teacher)).must('tournament:edit', quick);
  const scanned = [await device(PHONE), await device(PHONE)];
  await scanned[0].goto(pathOf(anasLink));
  await scanned[1].goto(pathOf(bogdansLink));
  await playFinal(laptop, scanned);

  // A week later the server has another address, so no browser knows anyone.
  for (const page of [laptop, ...scanned]) await page.close();
  await server.kill();
  Object.assign(server, await serve(server.data));
  const organiser = await device(LAPTOP);
  await organiser.goto(pathOf(keyLink));
  await organiser.getByLabel('Your name').fill('Teacher');
  await button(organiser, 'Take control').click();
  await button(organiser, 'Next night').click();
  await expect(heading(organiser, 'Winter league, night 2')).toBeVisible();
  const nightPath = pathOf(organiser.url());
  const projector = await device(PROJECTOR);
  await projector.clock.install();
  await projector.goto(`${nightPath}/screen`);
  await expect.poll(() => tableOn(projector)).toEqual([`${ANA} 2`, `${BOGDAN} 1`]);
  expect(pathOf(await qrCodeIn(projector))).toBe(nightPath);
  await expectUsable(projector);

  const [bogdan, mei] = [await device(PHONE), await device(PHONE)];
  for (const phone of [bogdan, mei]) await phone.goto(nightPath);
  await button(bogdan, 'Use my card').click();
  await bogdan.getByLabel('The code on your card').fill(bogdansCode.toUpperCase());
  await button(bogdan, 'Check in').click();
  await button(mei, 'Pick my name').click();
  await expectUsable(mei);
  await button(mei, new RegExp(MEI)).click();
  await expect(heading(mei, 'Show the organiser')).toBeVisible();
  await button(organiser, new RegExp(`^Confirm ${MEI}`)).click();
  await playFinal(organiser, [bogdan, mei]);

  const table = [`${BOGDAN} 3`, `${ANA} 2`, `${MEI} 1`];
  await expect
    .poll(async () => {
      await projector.clock.fastForward(5000);
      return tableOn(projector);
    })
    .toEqual(table);
  await bogdan.goto(seasonPath);
  await expect.poll(() => tableOn(bogdan)).toEqual(table);
  await expect(bogdan.getByRole('row', { name: BOGDAN }).first()).toHaveAttribute(
    'aria-current',
    'true',
  );
  await expect(bogdan.getByRole('table', { name: 'Team table' })).toContainText(
    /Foxes.*3.*Owls.*3|Owls.*3.*Foxes.*3/,
  );
  await expectUsable(bogdan);
});
