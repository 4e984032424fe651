import data from '@mdn/browser-compat-data' with { type: 'json' };
import type { BrowserName, Identifier } from '@mdn/browser-compat-data/types';
import { MINIMUM } from '../browsers.ts';
import { POLYFILLS } from '../features.ts';

export const { api, css, javascript } = data;

const VERSIONS: [BrowserName, number][] = [
  ['safari_ios', MINIMUM.ios],
  ['safari', MINIMUM.safari],
  ['chrome', MINIMUM.chrome],
  ['chrome_android', MINIMUM.chrome],
  ['firefox', MINIMUM.firefox],
];

/** The minimum browsers that lack a feature, by MDN's data. A prefixed form counts if it is given. */
export function browsersWithout(
  feature: Identifier | undefined,
  prefixes: string[] = [],
): string[] {
  const support = feature?.__compat?.support;
  return VERSIONS.filter(([browser, version]) => {
    const statements = support?.[browser];
    return (
      statements &&
      ![statements]
        .flat()
        .some(
          (each) =>
            parseFloat(String(each.version_added).replace('≤', '')) <= version &&
            !(parseFloat(String(each.version_removed)) <= version) &&
            !each.flags &&
            !each.alternative_name &&
            (!each.prefix || prefixes.includes(each.prefix)),
        )
    );
  }).map(([browser, version]) => `${browser} ${version}`);
}

/** The polyfilled names, such as `Array.at` for `Array.prototype.at`. */
export const POLYFILLED = Object.values(POLYFILLS).flatMap(({ script }) =>
  script.map((path) => path.replace('.prototype', '')),
);
