import { setupI18n } from '@lingui/core';
import { createElement, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { LANGUAGES } from '../../../shared/protocol/enums.ts';
import { BUILT_LANGUAGES, readEntries } from '../../i18n/build/catalogues.ts';
import { NOTICES } from '../notices.ts';

/** In every language, since they are for a page that can fetch or run nothing more. */
export async function noticesHtml(): Promise<string> {
  const entries = (await readEntries()).filter(({ context }) => context?.startsWith('notice.'));

  function notice(name: keyof typeof NOTICES, lang: string): ReactNode {
    const messages = Object.fromEntries(
      entries.map((entry) => [entry.context ?? '', entry.compile(lang)]),
    );
    const i18n = setupI18n({ locale: lang, messages: { [lang]: messages } });
    return NOTICES[name].map(({ key = '', values }, index) =>
      createElement(
        index === 0 ? 'h1' : 'p',
        { key, lang, className: index === 0 ? undefined : 'muted' },
        i18n._(key, values),
      ),
    );
  }

  const main = (props: object, children: ReactNode): string =>
    renderToStaticMarkup(createElement('main', { className: 'notice', ...props }, children));
  const hidden = (['too-old', 'cut-off'] as const).flatMap((name) =>
    BUILT_LANGUAGES.map((lang) =>
      main({ id: `${name}-${lang}`, hidden: true }, notice(name, lang)),
    ),
  );
  const everyLanguage = LANGUAGES.map((lang) => notice('no-script', lang));
  return `${hidden.join('')}<noscript>${main({}, everyLanguage)}</noscript>`;
}
