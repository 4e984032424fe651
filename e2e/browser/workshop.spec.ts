import {
  button,
  copiedBy,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  pasteArmy,
  PHONE,
  test,
} from '../support/fixtures.ts';
import { muster } from '../support/muster.ts';

const MAGES = '2\nNiko sword shield\nŽofia wand\n';
const RABBLE = '2\nOldo dagger\nOto rock\n';

test('an army is tested, saved, shared to a phone and used in a match', async ({ device }) => {
  const rounds = muster(['battle'], { input: MAGES + RABBLE }).stdout.match(/^Round /gm).length;
  const laptop = await device(LAPTOP);
  await laptop.goto('/workshop');
  const outcome = laptop.getByRole('region', { name: 'Test battle' }).getByRole('status');
  await expect(outcome).toContainText('in round');
  await expectUsable(laptop);
  await pasteArmy(laptop, MAGES);
  await laptop.getByLabel('Your name').fill('Jana');
  await laptop.getByLabel('Name of this army').fill('Mágovia');
  await button(laptop, 'Save').click();
  await expect(button(laptop, 'Use Mágovia')).toBeVisible();
  await button(laptop, 'Save').click();
  await expect(laptop.getByText(/give it a name/i)).toHaveCount(0);

  await button(laptop, /^Opponent/).click();
  await pasteArmy(laptop, RABBLE);
  await expect(outcome).toHaveText(
    new RegExp(`Your army. wins. The last unit fell in round ${rounds}.$`),
  );
  await button(laptop, 'Watch').click();
  await laptop.getByRole('slider').fill(`${rounds}`);
  await expect(laptop.getByRole('region', { name: 'Result' })).toContainText(`round ${rounds}`);
  await button(laptop, 'Back').click();
  await expect(outcome).toHaveText(new RegExp(`round ${rounds}.$`));

  await button(laptop, 'Share Mágovia').click();
  await expectUsable(laptop);
  const shared = await copiedBy(laptop, 'Copy link');
  const phone = await device(PHONE);
  await phone.goto(shared);
  await expect(heading(phone, 'Mágovia')).toBeVisible();
  await expectUsable(phone);
  await button(phone, 'As text').tap();
  await expect(phone.getByRole('textbox', { name: 'Army text' })).toHaveValue(MAGES);
  await phone.goto(shared.slice(0, -20));
  await expect(phone.getByRole('alert')).toHaveText('This link is damaged or was cut short.');

  await laptop.goto('/');
  await button(laptop, /Play the house bot/).click();
  await button(laptop, 'Saved').click();
  await expect(button(laptop, 'Use Mágovia')).toBeVisible();
  await expectUsable(laptop);
  await button(laptop, 'Use Mágovia').click();
  await button(laptop, 'Saved').click();
  await button(laptop, 'Delete Mágovia').click();
  await button(laptop, 'Yes, delete it').click();
  await expect(laptop.getByText('What you save is listed here')).toBeVisible();
  await button(laptop, 'Close').click();
  await button(laptop, 'Ready').click();
  await expect(laptop.locator('[data-part="field"]')).toContainText('Žofia');
});
