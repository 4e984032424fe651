// What Lingui's macros compile to. A page keeps one language until it is loaded again, and the
// messages of each script arrive before it runs, so a macro works anywhere, even in a constant.
import { setupI18n, type MessageDescriptor, type Messages } from '@lingui/core';
import type { TransProps } from '@lingui/react';
import { TransNoContext } from '@lingui/react/server';
import type { ReactNode } from 'react';
import { PSEUDO_LANGUAGE } from './languages.ts';

type Values = Record<string, unknown>;

declare global {
  /** Made by `compat/startup.js`. The catalogues that arrive add their messages to it. */
  var translation: { language: string; messages: Messages } | undefined;
}

/** Tests and the development server have no catalogues, and show the English of the source. */
export const { language, messages } = globalThis.translation ?? { language: 'en', messages: {} };

/** The browser's own variety of the language, such as en-GB, for dates and numbers. */
export const locale =
  globalThis.translation?.language === 'en'
    ? (navigator.languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag)) ?? language)
    : // The pseudo-language takes Greek dates and lists, so that they hold no English either.
      language.replace(PSEUDO_LANGUAGE, 'el');

const lingui = setupI18n();
lingui.loadAndActivate({ locale: language, locales: [locale], messages });

/** Lingui reads escapes and tags after it has put the values in, but users' text must stay text. */
const mapText = (values: Values | undefined, change: (text: string) => unknown): Values =>
  Object.fromEntries(
    Object.entries(values ?? {}).map(([name, value]) => [
      name,
      typeof value === 'string' && /[<\\]/.test(value) ? change(value) : value,
    ]),
  );

export const formatMessage = ({ values, ...descriptor }: MessageDescriptor): string =>
  lingui._({ ...descriptor, values: mapText(values, (text) => text.replaceAll('\\', '\\x5c')) });

export const i18n = { _: formatMessage };

export const Trans = ({ values, ...props }: TransProps): ReactNode => (
  <TransNoContext
    {...props}
    values={mapText(values, (text) => (
      <>{text}</>
    ))}
    lingui={{ i18n: lingui }}
  />
);
