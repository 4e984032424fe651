import { message, type Message } from '../../text/message.ts';
import { quote } from '../../text/quote.ts';

const NAMES = [
  message('item.wand', 'wand'),
  message('item.fireball', 'fireball'),
  message('item.sword', 'sword'),
  message('item.spear', 'spear'),
  message('item.dagger', 'dagger'),
  message('item.rock', 'rock'),
  message('item.armor', 'armor'),
  message('item.shield', 'shield'),
  message('item.gloves', 'gloves'),
  message('item.helmet', 'helmet'),
  message('item.aura', 'aura'),
  message('item.cannon', 'cannon'),
  message('item.axe', 'axe'),
  message('item.hammer', 'hammer'),
  message('item.crossbow', 'crossbow'),
  message('item.slingshot', 'slingshot'),
];

/** An item's name, which in English is its id. A custom item keeps its own in every language. */
export const itemMessage = (id: string): Message =>
  NAMES.find((name) => name.message === id) ?? { message: id };

/** A page shows the name in its own language and quotation marks, and a program gets the id. */
export function quotedItem(id: string): Message {
  const item = itemMessage(id);
  const quoted = item.key ? message('armies.quotedItem', '‘{item}’', { item }) : item;
  return { ...quoted, message: quote(id) };
}

/** For one item or more. */
export const itemList = (ids: string[]): Message =>
  ids
    .map(itemMessage)
    .reduce((list, item) => message('armies.itemList', '{list}, {item}', { list, item }));
