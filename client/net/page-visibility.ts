import { createStore } from './store.ts';

/** True while the phone is locked, or another tab is in front. */
export const isPageHidden = createStore(document.hidden);

document.addEventListener('visibilitychange', () => isPageHidden.set(document.hidden));
