/** Whether a key is meant for the page, and not for a field, a dialog or the browser. */
export function isPageKey({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTaken = target instanceof Element && target.closest('input, textarea, select, dialog');
  return !isTaken && !ctrlKey && !metaKey && !altKey;
}
