import { t } from '@lingui/core/macro';
import { succeed, type Result } from '../../../shared/engine/result.ts';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol/limits.ts';
import { pageError } from '../../i18n/translate.ts';

export interface SharedLoadout {
  /** A preset's name. */
  rules: string;
  name: string;
  loadout: unknown;
}

const VERSION = 1;

/** The link carries the loadout itself, so later changes to the saved one stay secret. */
export function writeFragment({ rules, name, loadout }: SharedLoadout): string {
  const bytes = new TextEncoder().encode(JSON.stringify([VERSION, rules, name, loadout]));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export const DAMAGED_LINK = pageError('ERR_BAD_REQUEST', t`This link is damaged or was cut short.`);

export function readFragment(fragment: string): Result<SharedLoadout> {
  try {
    const binary = atob(fragment.replaceAll('-', '+').replaceAll('_', '/'));
    const text = new TextDecoder().decode(Uint8Array.from(binary, (each) => each.charCodeAt(0)));
    const [version, rules, name, loadout] = JSON.parse(text) as unknown[];
    if (typeof version === 'number' && version > VERSION) {
      return pageError('ERR_BAD_REQUEST', t`This link needs a newer Muster.`);
    }
    if (typeof rules !== 'string' || typeof name !== 'string') return DAMAGED_LINK;
    return succeed({ rules, name: name.slice(0, 2 * MAX_TITLE_LENGTH), loadout });
  } catch {
    return DAMAGED_LINK;
  }
}
