import { button, expect, heading, LAPTOP, link, qrCodeIn, test } from '../support/fixtures.ts';

test('a merge keeps the chosen name and card, and the cards print eight to a page', async ({
  device,
  server,
}) => {
  const organiser = await server.player('Organiser');
  const { seasonId } = await organiser.must('season:create', { name: 'Club' });
  const others = Array.from({ length: 15 }, (_, index) => `Member ${index}`);
  const url = `http://127.0.0.1:${server.port}/api/seasons/${seasonId}/roster`;
  const headers = { Authorization: `Bearer ${organiser.player.token}` };
  const body = ['Name', 'Zoë Müller', 'Zoe M', ...others].join('\n');
  await fetch(url, { method: 'POST', headers, body });
  const { members } = await (await fetch(url, { headers })).json();
  const { card } = members.find(({ name }) => name === 'Zoë Müller');

  const page = await device(LAPTOP, { player: organiser.player });
  await page.goto(`/s/${seasonId}/members`);
  await page.getByRole('searchbox').fill('muller');
  await button(page, 'Zoë Müller').click();
  await button(page, 'Merge with another entry').click();
  const merge = page.getByRole('dialog', { name: 'Merge two entries' });
  await button(merge, 'Zoe M').click();
  await button(merge, /^Zoë Müller/).click();
  await button(merge, 'Merge them').click();
  await expect(heading(page, '16 members')).toBeVisible();

  await link(page, 'Back to the season').click();
  await button(page, 'More').click();
  const download = page.waitForEvent('download');
  await button(page, 'Table as CSV').click();
  expect((await download).suggestedFilename()).toBe(`muster-season-${seasonId}.csv`);
  await button(page, 'Close').click();

  await link(page, 'Print cards').click();
  await expect(button(page, 'Print')).toBeEnabled();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('banner')).toBeHidden();
  expect(await qrCodeIn(page.getByRole('article', { name: 'Zoë Müller' }))).toMatch(
    new RegExp(`/s/${seasonId}/card#${card}$`),
  );
  const margin = { top: '15mm', right: '15mm', bottom: '15mm', left: '15mm' };
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, margin });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});
