/**
 * The second half of a double tap must not hit whatever has taken the place of the tapped control.
 * So when a tap makes its control vanish, move or be covered, that spot is covered for a moment.
 */
import styles from './double-tap-guard.module.css';

const DOUBLE_TAP_MS = 500;
// eslint-disable-next-line lingui/no-unlocalized-strings -- a CSS selector
const CONTROLS = 'button, a, label, summary';

interface Point {
  x: number;
  y: number;
}

const isAt = (control: Element, { x, y }: Point): boolean =>
  control.contains(document.elementFromPoint(x, y));

/** Calls back after each change of the page, before the next input. Returns a stop function. */
function onPageChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  window.addEventListener('scroll', listener, true);
  return () => {
    observer.disconnect();
    window.removeEventListener('scroll', listener, true);
  };
}

function cover({ x, y }: Point): void {
  const element = document.createElement('div');
  element.className = styles.cover ?? '';
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  // Keeps the focus in place, and stops a phone from redirecting the tap to a nearby control.
  element.addEventListener('mousedown', (event) => event.preventDefault());

  // While a dialog is open, nothing outside it takes a tap.
  const putOnTop = (): void => {
    const host = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
    if (element.parentNode !== host) host.append(element);
  };
  putOnTop();
  const stopFollowing = onPageChange(putOnTop);
  setTimeout(() => {
    stopFollowing();
    element.remove();
  }, DOUBLE_TAP_MS);
}

function centreOf(control: Element): Point {
  const { left, top, width, height } = control.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

let watched: { control: Element; stop: () => void } | undefined;

/** The control may disappear at once, or only when the server has answered. */
function watch(control: Element, { clientX, clientY }: MouseEvent): void {
  watched?.stop();
  const tap = { x: clientX, y: clientY };
  // A phone also counts a tap that narrowly misses.
  const spot = isAt(control, tap) ? tap : centreOf(control);
  const stop = onPageChange(() => {
    if (isAt(control, spot)) return;
    stop();
    cover(tap);
  });
  watched = { control, stop };
  setTimeout(stop, DOUBLE_TAP_MS);
}

function onClick(event: MouseEvent): void {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  const isByKeyboard = event.detail === 0;
  if (control && !isByKeyboard) watch(control, event);
}

/** A press on a dialog's backdrop closes it before there is a click. */
function onPress(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.matches('dialog')) watch(event.target, event);
}

/** A press elsewhere ends the double tap, so picking and then playing a card leaves no cover. */
function onPointerDown({ target }: PointerEvent): void {
  if (target instanceof Node && !watched?.control.contains(target)) watched?.stop();
}

window.addEventListener('pointerdown', onPointerDown, true);
window.addEventListener('click', onClick, true);
window.addEventListener('mousedown', onPress, true);
