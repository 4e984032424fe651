import { t } from '@lingui/core/macro';
import { succeed, type Result } from '../../../../shared/engine/result.ts';
import { pageError } from '../../../i18n/translate.ts';

const CARD_LINK = /\/s\/(\w+)\/card\/?(?:\?[^#]*)?#(\S*)/;

/** The code in what was typed, pasted or scanned. A link's address is ignored: it may be last week's. */
export function readCardCode(text: string, seasonId: string): Result<string> {
  const [, linkedSeasonId = seasonId, written = text] = CARD_LINK.exec(text) ?? [];
  if (linkedSeasonId !== seasonId)
    return pageError('ERR_BAD_REQUEST', t`That card is of another season.`);
  if (written.includes('/'))
    return pageError('ERR_BAD_REQUEST', t`That link is not a member's card.`);
  // A phone's keyboard may type full-width letters, a capital, or a long dash.
  const code = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, '');
  return /^[a-z0-9]{8}$/.test(code)
    ? succeed(`${code.slice(0, 4)}-${code.slice(4)}`)
    : pageError('ERR_BAD_REQUEST', t`A card's code has 8 letters and digits.`);
}
