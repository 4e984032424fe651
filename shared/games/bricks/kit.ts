import { fail, succeed, type Result } from '../../engine/result.ts';
import { forPrograms } from '../../text/message.ts';
import { quote } from '../../text/quote.ts';

/** The starting bonuses, called kits in the API: a wider paddle, or more shots. */
export const KITS = ['reach', 'ammo'] as const;
export type Kit = (typeof KITS)[number];

export interface Loadout {
  kit: Kit;
}

/** Takes `{ kit }`, or the name of a starting bonus as text. */
export function parseLoadout(raw: unknown): Result<Loadout> {
  const fields = typeof raw === 'string' ? { kit: raw.trim() } : raw;
  if (typeof fields !== 'object' || fields === null || !('kit' in fields)) {
    return fail(
      'ERR_BAD_REQUEST',
      forPrograms('a loadout is { kit } or the name of a starting bonus as text'),
    );
  }
  const unknown = Object.keys(fields).find((field) => field !== 'kit');
  if (unknown !== undefined) {
    return fail('ERR_BAD_REQUEST', forPrograms(`a loadout has no field ${quote(unknown)}`));
  }
  const kit = KITS.find((each) => each === fields.kit);
  return kit
    ? succeed({ kit })
    : fail('ERR_BAD_REQUEST', forPrograms(`the starting bonus (kit) must be ${KITS.join(' or ')}`));
}
