import { useEffect } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { followLanguage } from '../../../i18n/choose-language.ts';

/** Keeps a projector or an overlay in the organiser's language, whatever its browser prefers. */
export function useShowLanguage({ language }: Tournament): void {
  useEffect(() => followLanguage(language), [language]);
}
