import { message, type Message } from '../../shared/text/message.ts';
import { MINIMUM } from './browsers.ts';

/** What a page that cannot start says: a heading, then paragraphs. */
export const NOTICES = {
  'too-old': [
    message('notice.tooOld', 'This browser is too old'),
    message(
      'notice.browsersNeeded',
      'Muster needs iOS {ios}, Safari {safari}, Chrome {chrome} or Firefox {firefox}, or anything newer.',
      MINIMUM,
    ),
    message('notice.update', 'Update this browser, or open this page on another device.'),
  ],
  'cut-off': [
    message('notice.cutOff', 'Waiting for the connection'),
    message('notice.willLoad', 'Part of this page did not arrive. It will load by itself.'),
  ],
  'no-script': [
    message('notice.noScript', 'Muster needs JavaScript'),
    message(
      'notice.turnOnScript',
      "Turn on JavaScript in this browser's settings, then reload this page.",
    ),
  ],
} satisfies Record<string, Message[]>;
