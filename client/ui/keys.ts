/* eslint-disable lingui/no-unlocalized-strings -- CSS selectors and the names of keys */
const BUTTONS = 'button, summary';
const PRESSING_KEYS = [' ', 'Enter'];

/** Buttons clicked since Tab was last used. They have the focus only as a side effect. */
let clicked = new WeakSet<Element>();

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

// `:focus-visible` cannot tell: Chrome turns it on at the first key after a click.
window.addEventListener('pointerdown', (event) => {
  const button = closest(event, BUTTONS);
  if (button) clicked.add(button);
});
window.addEventListener('keydown', ({ key }) => {
  if (key === 'Tab') clicked = new WeakSet();
});

function pressesButton(event: KeyboardEvent): boolean {
  const button = closest(event, BUTTONS);
  return button !== null && !clicked.has(button) && PRESSING_KEYS.includes(event.key);
}

/**
 * Whether a key is meant for the page, and not for a field, a dialog, the browser or a button that
 * was reached by keyboard.
 */
export function isPageKey(event: KeyboardEvent): boolean {
  const isTaken = closest(event, 'input, textarea, select, dialog') ?? pressesButton(event);
  return !isTaken && !event.ctrlKey && !event.metaKey && !event.altKey;
}
