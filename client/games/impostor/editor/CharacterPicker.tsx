import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Plan } from '../../../../shared/games/impostor/plan.ts';
import { parseRoute } from '../../../../shared/games/impostor/route.ts';
import type { Rules } from '../../../../shared/games/impostor/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { Glyph } from '../../../ui/Icon.tsx';
import { Portrait } from '../field/Figure.tsx';
import { roleName } from '../names.ts';
import styles from './CharacterPicker.module.css';

interface CharacterPickerProps {
  plan: Plan;
  rules: Rules;
  chosen: number;
  onChoose: (index: number) => void;
}

export function CharacterPicker({
  plan,
  rules,
  chosen,
  onChoose,
}: CharacterPickerProps): ReactNode {
  return (
    <div className={styles.picker} role="group" aria-label={t`Whose route to draw`}>
      {[...plan.crew, { ...plan.impostor, role: undefined }].map((character, index) => (
        <Button key={index} aria-pressed={index === chosen} onClick={() => onChoose(index)}>
          <Portrait character={character} />
          <bdi className="clip">{character.name}</bdi>
          <small className={character.role ? 'muted' : 'error'}>
            {character.role
              ? roleName(character.role)
              : t({ message: 'Impostor', context: 'role' })}
          </small>
          {!parseRoute(character.route, character.role ? rules.crewStep : rules.impostorStep)
            .ok && (
            <span className={clsx('warning', styles.unfinished)}>
              <Glyph name="warning" />
              <span className="unseen">{t`Unfinished route`}</span>
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}
