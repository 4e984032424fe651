import { openSeason } from '../../server/features/seasons/testing/live-season.ts';
import { button, expect, expectUsable, PHONE, region, test } from '../support/fixtures.ts';

test('a roster in a legacy code page is imported in the language that was previewed', async ({
  device,
  server,
}) => {
  const { seasonId, organiser } = await openSeason(server, 'Ana');
  const phone = await device(PHONE, { player: organiser.player });
  await phone.goto(`/s/${seasonId}/members`);
  const panel = region(phone, 'Add members');
  const listed = (name) => panel.getByRole('list', { name }).getByRole('listitem');
  const choose = (buffer) =>
    panel.getByLabel('Choose a file').setInputFiles({ name: 'club.csv', mimeType: '', buffer });

  await choose(Buffer.alloc(2 ** 20 + 1));
  await expect(panel.getByRole('alert')).toContainText('The list is larger than 1 MB');

  await choose(Buffer.from('Name;Team\nAna;\n\xc8ech;Red\n\xe8ech;Red', 'latin1'));
  const language = panel.getByLabel('Language of the file');
  await language.selectOption({ label: 'English, French, German, Spanish' });
  await expect(listed('Will join')).toHaveText(['Èech Red']);
  await language.selectOption({ label: 'Slovak, Czech, Romanian, Polish, Hungarian' });
  await expect(listed('Will join')).toHaveText(['Čech Red']);
  await expect(listed('Will be skipped')).toHaveText([/^Row 4.*Row 3 has this person too/]);
  await expectUsable(phone);

  await button(panel, 'Add 1 member').click();
  await expect(listed('Joined')).toHaveText(['Čech Red']);
  const { standings } = await server.read(`seasons/${seasonId}`);
  expect(standings.map(({ name }) => name).sort()).toEqual(['Ana', 'Čech']);
});
