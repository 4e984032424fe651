/** The oldest browsers that the pages work in. The build and its checks read this. */
export const MINIMUM = { ios: 15, safari: 15, chrome: 100, firefox: 115 };

export const TARGETS = Object.entries(MINIMUM).map(([browser, version]) => `${browser}${version}`);

export const BROWSERS_NEEDED = `Muster needs iOS ${MINIMUM.ios}, Safari ${MINIMUM.safari}, Chrome ${MINIMUM.chrome} or Firefox ${MINIMUM.firefox}, or anything newer.`;
