/** The oldest browsers that the pages work in. The build and its checks read this. */
export const MINIMUM = { ios: 15, safari: 15, chrome: 100, firefox: 115 };

export const TARGETS = Object.entries(MINIMUM).map(([browser, version]) => `${browser}${version}`);
