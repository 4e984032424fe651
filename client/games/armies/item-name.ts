import { itemMessage } from '../../../shared/games/armies/item-message.ts';
import { formatList } from '../../i18n/format.ts';
import { messageText } from '../../i18n/translate.ts';

/** What players call an item, in lower case like its id. A custom item keeps its own name. */
export const itemName = (name: string): string => messageText(itemMessage(name));

/** "wand, axe, rock". */
export const listItems = (names: readonly string[]): string =>
  formatList(names.map(itemName), { style: 'narrow' });
