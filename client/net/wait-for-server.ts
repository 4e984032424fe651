import { BASE_PATH } from './address.ts';

const EVERY_MS = 1000;
const TIMEOUT_MS = 5000;

let waiting: Promise<void> | undefined;

export async function isAnswering(): Promise<boolean> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return fetch(`${BASE_PATH}/`, { method: 'HEAD', cache: 'no-store', signal }).then(
    // A proxy answers for a server that is down, with a 502 or the like.
    ({ status }) => status < 500,
    () => false,
  );
}

/** Resolves once the server answers. The requests overlap, so a dead connection delays none. */
export function waitForServer(): Promise<void> {
  return (waiting ??= new Promise((resolve) => {
    const timer = setInterval(() => {
      const asked = waiting;
      void isAnswering().then((hasAnswered) => {
        if (!hasAnswered || waiting !== asked) return;
        clearInterval(timer);
        waiting = undefined;
        resolve();
      });
    }, EVERY_MS);
  }));
}
