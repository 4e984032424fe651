// Plays a puzzle on its board.
import { button, expect } from '../support/fixtures.ts';
import { stall, unit } from './builder-support.ts';

/** Replaces the army on a puzzle's board. Each unit is a list of items, the front unit first. */
export async function buildArmy(page, units) {
  const clear = button(page, 'Clear');
  if (await clear.isEnabled()) await clear.click();
  for (const [position, items] of units.entries()) {
    for (const item of items) {
      await stall(page, item).click();
      await unit(page, position).click();
    }
  }
  await expect(page.locator('[data-part="unit-name"]')).toHaveCount(units.length);
}

/** Fights, skips the battle unless told to `watch` it, and returns the result. */
export async function fightPuzzle(page, { watch = false } = {}) {
  const result = page.locator('[data-part="puzzle-result"]');
  await button(page, 'Fight').click();
  // By key, since a tap so near the one on Fight would wait for the double-tap guard.
  if (!watch) await button(page, 'Skip').press('Enter');
  await expect(result).toBeVisible({ timeout: 30_000 });
  return result;
}
