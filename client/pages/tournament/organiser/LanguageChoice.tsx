import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { LANGUAGES } from '../../../../shared/protocol/enums.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { LANGUAGE_NAMES } from '../../../i18n/languages.ts';
import { request } from '../../../net/request.ts';
import { Select } from '../../../ui/Field.tsx';
import type { Action } from '../../../ui/use-action.ts';

interface LanguageChoiceProps {
  tournament: Tournament;
  action: Action;
}

export function LanguageChoice({ tournament, action }: LanguageChoiceProps): ReactNode {
  const tournamentId = tournament.id;
  return (
    <Select
      label={t`Language of the projector and the overlay`}
      options={[null, ...LANGUAGES]}
      value={tournament.language}
      labelOf={(language) => (language ? LANGUAGE_NAMES[language] : t`Each screen’s own`)}
      languageOf={(language) => language ?? undefined}
      onChange={(language) =>
        action.run(() => request('tournament:setLanguage', { tournamentId, language }))
      }
    />
  );
}
