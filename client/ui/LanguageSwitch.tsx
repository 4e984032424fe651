import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { LANGUAGES, type Language } from '../../shared/protocol/enums.ts';
import { chooseLanguage, pageLanguage } from '../i18n/choose-language.ts';
import { LANGUAGE_NAMES } from '../i18n/languages.ts';
import { Glyph } from './Icon.tsx';

interface LanguageSwitchProps {
  className?: string;
  /** Without its name, the switch is a globe alone. */
  showsName?: boolean;
}

/** A button that opens the device's own list, which has the fonts for every language's name. */
export function LanguageSwitch({ className, showsName }: LanguageSwitchProps): ReactNode {
  const current = pageLanguage ?? 'en';
  return (
    <label className={clsx('button', className)} translate="no">
      <Glyph name="globe" />
      {showsName && <span aria-hidden="true">{LANGUAGE_NAMES[current]}</span>}
      <select
        aria-label={t`Language`}
        defaultValue={current}
        onChange={({ target }) => chooseLanguage(target.value as Language)}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </select>
    </label>
  );
}
