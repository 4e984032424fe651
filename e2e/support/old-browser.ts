import { api, browsersWithout, javascript } from '../../client/compat/check/support.ts';

/** Every method and class that MDN lists as missing from any of the minimum browsers. */
const NEWER = [javascript.builtins, api]
  .flatMap((group) => Object.entries(group))
  .flatMap(([owner, members]) =>
    browsersWithout(members).length > 0
      ? [[owner], ...Object.keys(members).map((name) => [owner, name])]
      : Object.keys(members)
          .filter((name) => name !== owner && browsersWithout(members[name]).length > 0)
          .map((name) => [owner, name]),
  );

function remove(features) {
  const targets = features.flatMap(([owner, name]) => {
    if (!name || owner === 'Window') return [[self, name ?? owner]];
    if (name.endsWith('_static')) return [[self[owner], name.replace('_static', '')]];
    return [self[owner], self[owner]?.prototype].map((holder) => [holder, name]);
  });
  for (const [holder, name] of targets) if (holder) Reflect.deleteProperty(holder, name);
}

/** Misspells newer CSS features, so that the browser ignores them as an old one would. */
const misspell = (css) =>
  css
    .replace(/(\d)([sdl]v[hw]|cq[whib])\b/g, '$1x$2')
    .replace(/(^|[{;(])(container(-type)?|contain|translate|rotate|scale):/g, '$1x-$2:')
    .replace(/(@|:)(container\b|has\(|focus-visible|backdrop)/g, '$1x-$2')
    .replace(/\b(anywhere|subgrid|color-mix)\b/g, 'x-$1')
    .replace(/@media[^{]*[<>][^{]*/g, '@media x-range');

function patchCssSupports(misspell) {
  const { supports } = CSS;
  CSS.supports = (...parts) => supports(misspell(parts.join(':')));
}

/**
 * Takes from a page and its workers all that the oldest supported browsers lack, or only the named
 * features, such as `['Array', 'with']`.
 */
export async function emulateOldBrowser(page, only = null) {
  const removal = `(${remove})(${JSON.stringify(only ?? NEWER)});`;
  const rewrite = (pattern, change) =>
    page.context().route(pattern, async (route) => {
      // Only the browser knows the test's host name.
      const url = route.request().url().replace('muster.test', '127.0.0.1');
      const response = await route.fetch({ url });
      await route.fulfill({ response, body: change(await response.text()) });
    });
  await page.addInitScript(removal);
  await rewrite('**/*-worker-*.js', (script) => removal + script);
  // Chromium lets a rewritten worker fetch nothing from loopback itself.
  await rewrite('**/polyfill-*.js', (script) => script);
  if (only) return;
  await page.addInitScript(`(${patchCssSupports})(${misspell});`);
  await rewrite('**/*.css', misspell);
}
