// Words the text that comes from the server and from shared code, which know only English.
import { t } from '@lingui/core/macro';
import { fail, type ErrorInfo, type ErrorResult } from '../../shared/engine/result.ts';
import type { Message } from '../../shared/text/message.ts';
import { capitalised } from './format.ts';
import { formatMessage, messages } from './runtime.tsx';

/** The English stands in for a key that this page does not know. */
export function messageText({ message, key, values = {} }: Message): string {
  if (key === undefined || !Object.hasOwn(messages, key)) return message;
  const worded = Object.entries(values).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'object' ? messageText(value) : value,
  ]);
  return formatMessage({ id: key, values: Object.fromEntries(worded) });
}

/** For text that shared code marks as `translatable`. */
export const translated = (english: string): string =>
  messageText({ message: english, key: english });

/** A message is worded to follow a place such as "line 3:", so alone it needs a capital and a stop. */
export function asSentence(text: string): string {
  const sentence = capitalised(text);
  return /[.?!…。？！]$/.test(sentence) ? sentence : t`${sentence}.`;
}

export const errorText = (error: Message): string => asSentence(messageText(error));

/** An error that the page finds by itself, and has worded already. */
export const pageError = (code: ErrorInfo['code'], text: string): ErrorResult =>
  fail(code, { message: text });
