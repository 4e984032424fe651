/**
 * Each open dialog has an entry in the browser's history, so that Back closes it and stays on the
 * page. The entry is taken out again when the dialog closes, or before the page goes elsewhere.
 */
// The router wraps the history's methods as it loads, and must do so before this file does.
import 'wouter/use-browser-location';

/** A browser that has dropped the earlier entries never reports going back to them. */
const GIVE_UP_MS = 2000;

const push = history.pushState.bind(history);
const replace = history.replaceState.bind(history);

/** The close function of each open dialog, from the lowest to the top one. */
let dialogs: (() => void)[] = [];
/** The URL of the page under the dialogs. */
let pageUrl: string | undefined;
/** Set while this file waits for the browser to go back, which takes a moment. */
let goingBack: { then: (() => void)[]; timer: number } | undefined;
/** Going back now would cancel the loading of another document. */
let isUnloading = false;

const stateNow = (): { dialogs?: number } | null => history.state as { dialogs?: number } | null;

/** How many dialogs' entries lie on top of the page's own. */
const depth = (): number => stateNow()?.dialogs ?? 0;

function goBack(steps: number): void {
  const giveUp = (): void => {
    replace({ ...stateNow(), dialogs: 0 }, '');
    finishGoingBack();
  };
  goingBack = { then: [], timer: window.setTimeout(giveUp, GIVE_UP_MS) };
  history.go(-steps);
}

function finishGoingBack(): void {
  const waiting = goingBack?.then ?? [];
  clearTimeout(goingBack?.timer);
  goingBack = undefined;
  for (const action of waiting) action();
  updateSoon();
}

function addEntries(): void {
  if (goingBack) return;
  for (let count = depth() + 1; count <= dialogs.length; count++) {
    pageUrl = location.href;
    push({ ...stateNow(), dialogs: count }, '');
  }
}

function update(): void {
  if (goingBack || isUnloading) return;
  if (depth() > dialogs.length) goBack(depth() - dialogs.length);
  else addEntries();
}

/** Not at once, since a dialog often closes just as another opens or a link is followed. */
function updateSoon(): void {
  setTimeout(update);
}

function closeFrom(index: number): void {
  for (const close of dialogs.splice(index).reverse()) close();
}

/** Runs a navigation from the page's own entry. */
export function withoutDialogEntries(navigate: () => void): void {
  if (!goingBack && depth() > 0) goBack(depth());
  if (goingBack) goingBack.then.push(() => withoutDialogEntries(navigate));
  else navigate();
}

/** Call this when a dialog opens, and call the returned function when it has closed. */
export function closeOnBack(close: () => void): () => void {
  isUnloading = false;
  dialogs.push(close);
  addEntries();
  return () => {
    dialogs = dialogs.filter((each) => each !== close);
    updateSoon();
  };
}

history.pushState = (...entry) => {
  const [, , url] = entry;
  const leadsNowhere = depth() > 0 && url && new URL(url, location.href).href === location.href;
  closeFrom(0);
  if (leadsNowhere) return;
  if (depth() === 1 && !goingBack) replace(...entry);
  else withoutDialogEntries(() => push(...entry));
};

history.replaceState = (...entry) => withoutDialogEntries(() => replace(...entry));

function onPopState(event: PopStateEvent): void {
  const isSamePage = location.href === pageUrl;
  // Hide the event from other listeners, or Back would also close a replay under the dialog.
  if (isSamePage && (goingBack ?? dialogs.length > 0)) event.stopImmediatePropagation();
  if (!goingBack) closeFrom(isSamePage ? depth() : 0);
  finishGoingBack();
}

window.addEventListener('popstate', onPopState, true);
window.addEventListener('beforeunload', () => (isUnloading = true));
// A reload, or coming back from another site, can land on the entry of a dialog that is gone.
window.addEventListener('pageshow', () => {
  isUnloading = false;
  updateSoon();
});
