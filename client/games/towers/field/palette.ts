const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

export const COLOURS = {
  text: token('text'),
  gold: token('gold'),
};
