import { centreOf, Projection } from '../../client/games/towers/field/projection.ts';

/** Where on the page a seated player sees a cell. */
export async function spotOf(page, seat, row, column) {
  const box = await page.locator('[data-part="towers-field"]').boundingBox();
  const { x, y } = new Projection(box, seat).toCanvas(centreOf({ row, column }));
  return [box.x + x, box.y + y];
}
