import { LANGUAGE_PLACEHOLDER } from '../i18n/languages.ts';
import { language } from '../i18n/runtime.tsx';
import { waitForServer } from './wait-for-server.ts';
import { createStore } from './store.ts';

const FIRST_TIMEOUT_MS = 4000;
/** What Chromium, Firefox and Safari say when the file of an `import()` does not arrive. */
const IMPORT_FAILED = /dynamically imported module|importing a module script failed/i;

/** The files whose download failed and is being retried. */
export const retryingFiles = createStore<string[]>([]);

const mainScript = document.querySelector<HTMLScriptElement>('script[type="module"][src]')?.src;
const initialFiles = [
  mainScript,
  ...Array.from(document.querySelectorAll('link'), ({ href }) => href),
];

async function retry(url: string, attempt: (count: number) => Promise<boolean>): Promise<void> {
  const others = (): string[] => retryingFiles.get().filter((each) => each !== url);
  for (let count = 1; !(await attempt(count).catch(() => false)); count += 1) {
    retryingFiles.set([...others(), url]);
    await waitForServer();
  }
  retryingFiles.set(others());
}

/** After an upgrade the server no longer has the files that this page asks for. */
async function reloadIfUpgraded(): Promise<void> {
  const response = await fetch(document.baseURI, { cache: 'no-store' });
  const isCurrent = (await response.text()).includes(mainScript?.split('/').pop() ?? '');
  if (response.ok && !isCurrent) location.reload();
}

async function download(url: string, timeoutMs: number): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });
  await response.blob();
  if (response.status === 404) await reloadIfUpgraded();
  // A captive portal answers every request with HTML.
  return response.ok && !response.headers.get('Content-Type')?.includes('html');
}

function addStylesheet(href: string): Promise<boolean> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  return new Promise((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => {
      link.remove();
      resolve(false);
    };
    document.head.append(link);
  });
}

/** Each try gets more time than the last, so that a slow connection is not taken for a dead one. */
const cache = (url: string): Promise<void> =>
  retry(url, (count) => download(url, count * FIRST_TIMEOUT_MS));

const applyStyles = (url: string): Promise<void> => retry(url, () => addStylesheet(url));

const importFile = (url: string): Promise<unknown> => import(/* @vite-ignore */ url);

/** Chunks share files, and each is handled once. */
function oncePerUrl(handle: (url: string) => Promise<void>): (url: string) => Promise<void> {
  const started = new Map<string, Promise<void>>();
  return (url) => {
    const result = started.get(url) ?? handle(url);
    started.set(url, result);
    return result;
  };
}

const [cacheOnce, applyStylesOnce] = [oncePerUrl(cache), oncePerUrl(applyStyles)];

/**
 * The build sends every `import()` through this, with the files that it needs. They are fetched
 * into the browser's cache first, because a browser never tries a failed import again.
 */
export async function loadChunk<Chunk>(
  importChunk: () => Promise<Chunk>,
  files: string[] = [],
  importerUrl?: string,
): Promise<Chunk> {
  const urls = files
    .map((file) => new URL(file.replace(LANGUAGE_PLACEHOLDER, language), importerUrl).href)
    .filter((url) => !initialFiles.includes(url));
  await Promise.all(urls.map(cacheOnce));
  await Promise.all(urls.filter((url) => url.endsWith('.css')).map(applyStylesOnce));
  try {
    // A script may use its messages as soon as it runs.
    await Promise.all(urls.filter((url) => url.endsWith(`.${language}.js`)).map(importFile));
    return await importChunk();
  } catch (error) {
    if (!IMPORT_FAILED.test(String(error))) throw error;
    // The cache did not keep a file, and only a new page can import it now.
    retryingFiles.set([...retryingFiles.get(), ...urls]);
    await waitForServer();
    location.reload();
    return new Promise(() => undefined);
  }
}
