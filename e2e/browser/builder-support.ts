// Finds and uses the parts of the Armies builder.
import { button } from '../support/fixtures.ts';

export const unit = (page, position) => page.locator(`button[data-unit="${position}"]`);
export const unitName = (page, position) => unit(page, position).locator('[data-part="unit-name"]');
export const stall = (page, item) =>
  button(page.getByRole('list', { name: 'Items' }), new RegExp(`^${item} `));

/** The army on the screen, as the lines of its text. */
export const shownArmy = (page) =>
  page.locator('[data-unit] [data-part="unit-name"]').evaluateAll((names) =>
    names.map((name) => {
      const items = name.parentElement.querySelector('[data-part="unit-items"]');
      return `${name.textContent} ${items.textContent}`.trim();
    }),
  );

export async function rename(page, position, name) {
  if ((await unit(page, position).getAttribute('aria-expanded')) === 'false')
    await unit(page, position).click();
  await page.getByLabel(`Name of the unit at position ${position}`).fill(name);
}
