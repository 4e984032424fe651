import type { Result } from '../../shared/engine/result.ts';
import type { RouteName } from '../../shared/protocol/routes.ts';
import { fetchRoute, type ApiArgs } from './http.ts';

const REVOKE_AFTER_MS = 10_000;

/** Saves a file that needs the player's token, which a plain link cannot send. */
export const download = <Name extends RouteName>(
  fileName: string,
  route: Name,
  ...[input]: ApiArgs<Name>
): Promise<Result<void>> =>
  fetchRoute(route, input ?? {}, async (response) => {
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
  });
