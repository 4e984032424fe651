import { LANGUAGES, type Language } from '../../shared/protocol/enums.ts';
import { createSavedStore } from '../net/store.ts';
import { isAnswering, waitForServer } from '../net/wait-for-server.ts';
import { LANGUAGE_KEY } from './languages.ts';
import { language } from './runtime.tsx';

/** Null in the pseudo-language. */
export const pageLanguage = LANGUAGES.find((each) => each === language) ?? null;

/** Only `compat/startup.js` reads it, when a page loads. */
const saved = createSavedStore<unknown>(LANGUAGE_KEY, (value) => value);

const languageInAddress = (): string | null => new URLSearchParams(location.search).get('lang');

/** Loads the page again, with this language in its address or with none. */
async function reloadIn(inAddress: Language | null): Promise<void> {
  // Without the server, the browser would put its error page in place of this one.
  if (!(await isAnswering())) await waitForServer();
  const url = new URL(location.href);
  if (languageInAddress() === inAddress) return location.reload();
  if (inAddress) url.searchParams.set('lang', inAddress);
  else url.searchParams.delete('lang');
  location.replace(url);
}

export function chooseLanguage(wanted: Language): void {
  saved.set(wanted);
  void reloadIn(null);
}

/** Shows this page in another's choice of language, or with null in the device's own again. */
export function followLanguage(wanted: Language | null): void {
  if (wanted !== language && wanted !== languageInAddress()) void reloadIn(wanted);
}
