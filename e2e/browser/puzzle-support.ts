import { button } from '../support/fixtures.ts';

/** Replaces the army on a puzzle's board. Each unit is a list of items, the front unit first. */
export async function buildArmy(page, units) {
  await page.getByLabel('Army').fill(units.map((items) => items.join(' ')).join(', '));
}

/** Fights, skips the battle unless told to watch it, and returns the result. */
export async function fightPuzzle(page) {
  await button(page, 'Fight').click();
  return page.locator('[data-part="puzzle-result"]');
}
