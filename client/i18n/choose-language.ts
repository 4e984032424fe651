import { LANGUAGES, type Language } from '../../shared/protocol/enums.ts';
import { isAnswering, waitForServer } from '../net/wait-for-server.ts';
import { LANGUAGE_KEY } from './languages.ts';
import { language } from './runtime.tsx';

/** Null in the pseudo-language. */
export const pageLanguage = LANGUAGES.find((each) => each === language) ?? null;

/** The parameters of an address that set its language: its visitor's, and an organiser's over that. */
type Parameter = 'lang' | 'show';

const valueOf = (name: Parameter): string | null => new URLSearchParams(location.search).get(name);

async function reloadWith(name: Parameter, value: Language | null): Promise<void> {
  // Without the server, the browser would put its error page in place of this one.
  if (!(await isAnswering())) await waitForServer();
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  // Going to the same address would load nothing if it has a fragment.
  if (valueOf(name) === value) location.reload();
  else location.replace(url);
}

/** `compat/startup.js` reads the choice when the page has loaded again. */
export function chooseLanguage(wanted: Language): void {
  try {
    localStorage.setItem(LANGUAGE_KEY, JSON.stringify(wanted));
    void reloadWith('lang', null);
  } catch {
    // Storage is off or full, so the address has to hold it.
    void reloadWith('lang', wanted);
  }
}

/** Shows this page in an organiser's choice of language, or with null in the device's own again. */
export function followLanguage(wanted: Language | null): void {
  if (wanted !== language && wanted !== valueOf('show')) void reloadWith('show', wanted);
}
