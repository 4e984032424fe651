import '../../../ui/chip.css';
import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import dice from 'game-icon:rolling-dices';
import type { ReactNode } from 'react';
import { fighterOf } from '../../../../shared/games/arena/fighter.ts';
import type { Loadout } from '../../../../shared/games/arena/loadout.ts';
import {
  CLASSES,
  MAX_NAME_LENGTH,
  MAX_TRAIT_LENGTH,
  TEMPERAMENTS,
  type ClassNumbers,
  type Rules,
} from '../../../../shared/games/arena/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { EditorProps } from '../../game-client.ts';
import { useUndo } from '../../use-undo.ts';
import { TEMPERAMENT_ICONS } from '../art.ts';
import { FighterCard } from '../FighterCard.tsx';
import { FighterPicture } from '../figures/pictures.tsx';
import { CLASS_NAMES, TEMPERAMENT_NAMES, UNNAMED_TEXT } from '../names.ts';
import { CLASS_HINTS, TEMPERAMENT_HINTS } from '../text.ts';
import { fitDraft, randomDraft } from './drafts.ts';
import { StatPoints } from './StatPoints.tsx';
import { TilePicker } from './TilePicker.tsx';
import styles from './Editor.module.css';

const TEXTS = [
  {
    field: 'name',
    label: t({ message: 'Name', context: 'fighter' }),
    placeholder: UNNAMED_TEXT,
    maxLength: MAX_NAME_LENGTH,
  },
  {
    field: 'trait',
    label: t({
      message: 'Trait',
      context: 'fighter',
      comment: 'A few words on its character, such as “Afraid of geese”.',
    }),
    placeholder: t`Just for show`,
    maxLength: MAX_TRAIT_LENGTH,
  },
] as const;

const classFacts = ({ health, melee, missile }: ClassNumbers): string =>
  missile
    ? t`${health}\u00a0HP, ${{ meleeDamage: melee }}\u00a0melee, ${{ missileDamage: missile.damage }}\u00a0missile`
    : t`${health}\u00a0HP, ${{ meleeDamage: melee }}\u00a0melee`;

export function Editor(props: EditorProps<Rules, Loadout>): ReactNode {
  const { rules, draft, onChange, title, tools } = props;
  const loadout = fitDraft(draft, rules);
  const { undo, type } = useUndo(props);
  const change = (changes: Partial<Loadout>): void => onChange({ ...loadout, ...changes });
  return (
    <section className={clsx('stack', styles.editor)} aria-label={title}>
      <div className={styles.head}>
        <h2>{title}</h2>
        <Button className="chip" onClick={() => onChange(randomDraft(rules))}>
          <Icon outline={dice} />{' '}
          {t({
            message: 'Random',
            context: 'fighter',
            comment: 'A button that makes a random fighter.',
          })}
        </Button>
        <Button className="quiet" aria-disabled={!undo} onClick={undo ?? undefined}>
          {t`Undo`}
        </Button>
        {tools}
      </div>
      <div className={styles.columns}>
        <div className="stack">
          <TilePicker
            legend={t({ message: 'Class', context: 'fighter' })}
            options={CLASSES}
            names={CLASS_NAMES}
            pictureOf={(each) => (
              <FighterPicture
                of={each}
                pose={each === loadout.class ? 'cheer' : 'idle'}
                className={styles.figure}
              />
            )}
            value={loadout.class}
            onChange={(chosen) => change({ class: chosen })}
            factsOf={(each) => classFacts(rules.classes[each])}
            hintOf={(each) => CLASS_HINTS[rules.edition][each]}
          />
          {loadout.temperament && (
            <TilePicker
              legend={t`Temperament`}
              options={TEMPERAMENTS}
              names={TEMPERAMENT_NAMES}
              pictureOf={(each) => <Icon outline={TEMPERAMENT_ICONS[each]} />}
              value={loadout.temperament}
              onChange={(temperament) => change({ temperament })}
              factsOf={(each) => TEMPERAMENT_HINTS[each].bonus}
              hintOf={(each) => TEMPERAMENT_HINTS[each].behaviour}
            />
          )}
          {loadout.stats && (
            <StatPoints stats={loadout.stats} onChange={(stats) => change({ stats })} />
          )}
        </div>
        <FighterCard fighter={fighterOf(loadout, rules)}>
          <div className={styles.textFields}>
            {TEXTS.map(({ field, label, ...limits }) => (
              <Field key={field} label={label}>
                <input
                  {...limits}
                  className="input"
                  dir="auto"
                  autoComplete="off"
                  value={loadout[field]}
                  onChange={({ target }) => type(field, { ...loadout, [field]: target.value })}
                />
              </Field>
            ))}
          </div>
        </FighterCard>
      </div>
    </section>
  );
}
