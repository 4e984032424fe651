import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { isSamePoint, type Point } from '../../../../shared/games/impostor/grid.ts';
import { charactersOf, type Plan } from '../../../../shared/games/impostor/plan.ts';
import type { Rules } from '../../../../shared/games/impostor/rules.ts';
import { ROLES, type Role } from '../../../../shared/games/impostor/tasks.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { EditorProps } from '../../game-client.ts';
import { useUndo } from '../../use-undo.ts';
import { EMBLEMS } from '../art.ts';
import { Floor } from '../field/Floor.tsx';
import { RouteLine } from '../field/RouteLine.tsx';
import { roleName } from '../names.ts';
import { PreviewBar, PlanPreview, usePreview } from '../PlanPreview.tsx';
import { describeJob } from '../text.ts';
import { withCharacter } from './drafts.ts';
import { extended, withLoopsClosed } from './route-editing.ts';
import { forecastOf } from './forecast.ts';
import { CharacterPicker } from './CharacterPicker.tsx';
import { RouteTools } from './RouteTools.tsx';
import { EditedRoute } from './EditedRoute.tsx';
import { ReadyMadePlans } from './ReadyMadePlans.tsx';
import { CellPicker } from './CellPicker.tsx';
import { AppearanceFields } from './AppearanceFields.tsx';
import styles from './Editor.module.css';

const STATION_NAMES: Record<Role, string> = {
  Rotator: t`Rotator station`,
  Decoder: t`Decoder station`,
  Invertor: t`Invertor station`,
};

const roleLegend = (points: number): string =>
  plural(points, { one: 'Role · # point a task', other: 'Role · # points a task' });

export function Editor(props: EditorProps<Rules, Plan>): ReactNode {
  const { rules, draft, onChange, title, tools } = props;
  const [chosen, setChosen] = useState(0);
  const preview = usePreview(rules.cycles);
  const characters = charactersOf(draft);
  const character = at(characters, chosen);
  const { route, colour } = character;
  const role = draft.crew[chosen]?.role;
  const longestStep = role ? rules.crewStep : rules.impostorStep;

  const { total, note } = forecastOf(draft, rules, chosen);

  const setRoute = (to: Point[]): void => onChange(withCharacter(draft, chosen, { route: to }));
  /** Selects the character that the undo changed, if it changed only one. */
  const restore = (plan: Plan): void => {
    const changed = charactersOf(plan).flatMap((each, index) =>
      JSON.stringify(each) === JSON.stringify(characters[index]) ? [] : [index],
    );
    if (changed.length === 1) setChosen(at(changed, 0));
    onChange(plan);
  };
  const { undo, type } = useUndo({ ...props, onChange: restore });
  const describeCell = (cell: Point): string => {
    const owner = ROLES.find((each) =>
      rules.stations[each].cells.some((station) => isSamePoint(station, cell)),
    );
    return owner ? STATION_NAMES[owner] : '';
  };

  return (
    <section className={styles.editor} aria-label={title}>
      <div className={styles.layout}>
        <h2>{title}</h2>
        <div className={clsx('row', styles.pageTools)}>{tools}</div>
        <ReadyMadePlans plan={draft} rules={rules} onChange={onChange} />
        <CharacterPicker plan={draft} rules={rules} chosen={chosen} onChoose={setChosen} />
        <p className={styles.job} data-impostor-role={role}>
          <strong>{t`Most points after ${{ cycles: rules.cycles }} cycles wins.`}</strong>{' '}
          {role && <Icon outline={EMBLEMS[role]} />} {describeJob(character.name, role, rules)}
        </p>
        <CellPicker
          defaultCursor={route.at(-1) ?? [5, 5]}
          snapTargets={role ? rules.stations[role].cells : []}
          describeCell={describeCell}
          onPick={(cell) => setRoute(extended(route, cell, longestStep))}
          onErase={() => setRoute(route.slice(0, -1))}
        >
          <Floor stations={rules.stations} highlightedRole={role} />
          {characters.map(
            (each, index) =>
              index !== chosen && <RouteLine key={index} route={each.route} colour={each.colour} />,
          )}
          <EditedRoute route={route} colour={colour} longestStep={longestStep} />
          <PlanPreview
            plan={withLoopsClosed(draft, rules)}
            rules={rules}
            cycle={preview.cycle}
            mode={role ? 'faint' : 'shown'}
          />
        </CellPicker>
        <RouteTools route={route} longestStep={longestStep} onChange={setRoute} onUndo={undo} />
        <div className={styles.preview}>
          <p className={styles.forecast}>
            <strong>{total}</strong>
            <span>
              {t({
                message: plural(total, {
                  one: 'point if nobody dies',
                  other: 'points if nobody dies',
                }),
                comment: 'Follows the number, which is shown large.',
              })}
              {note && <small className="muted">{note}</small>}
            </span>
          </p>
          <PreviewBar preview={preview} cycles={rules.cycles} />
        </div>
        <div className={clsx('panel', styles.character)}>
          {role ? (
            <Choice
              legend={roleLegend(rules.stations[role].points)}
              options={ROLES}
              labelOf={roleName}
              value={role}
              onChange={(to) => onChange(withCharacter(draft, chosen, { role: to }))}
            />
          ) : (
            <p className="muted">{t`Send your impostor where you expect the other crew to stop.`}</p>
          )}
          <AppearanceFields
            look={character}
            onRename={(name) => type(`name-${chosen}`, withCharacter(draft, chosen, { name }))}
            onChange={(look) => onChange(withCharacter(draft, chosen, look))}
          />
        </div>
        <p className={clsx('muted', styles.hint)}>
          {t`Tap a highlighted cell to step there, a far one to walk there, or the last one again to wait.`}
        </p>
      </div>
    </section>
  );
}
