import './editor.css';
import { useState, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { rehearse, scoreOf } from '../../../../shared/games/impostor/board.ts';
import { isSamePoint, type Point } from '../../../../shared/games/impostor/grid.ts';
import { charactersOf, dress, type Plan } from '../../../../shared/games/impostor/plan.ts';
import type { Rules } from '../../../../shared/games/impostor/rules.ts';
import { ROLES } from '../../../../shared/games/impostor/tasks.ts';
import { Choice } from '../../../ui/Choice.tsx';
import type { EditorProps } from '../../game-client.ts';
import { Floor } from '../field/Floor.tsx';
import { Trail } from '../field/Trail.tsx';
import { PreviewBar, Rehearsal, usePreview } from '../Rehearsal.tsx';
import { withCharacter } from './drafts.ts';
import { extended } from './drawing.ts';
import { Lineup } from './Lineup.tsx';
import { RouteTools } from './RouteTools.tsx';
import { Sketch } from './Sketch.tsx';
import { Starters } from './Starters.tsx';
import { Surface } from './Surface.tsx';
import { Wardrobe } from './Wardrobe.tsx';

const UNDO_DEPTH = 100;

function Forecast({
  plan,
  rules,
  chosen,
}: {
  plan: Plan;
  rules: Rules;
  chosen: number;
}): ReactNode {
  const crew = plan.crew.filter(({ route }) => route.length > 0);
  const progress = rehearse(crew, null, rules);
  const crewmate = plan.crew[chosen];
  return (
    <p className="impostor-forecast">
      <strong>{scoreOf(progress)}</strong>
      <span>
        points if unhunted
        {crewmate && (
          <small className="muted">
            <bdi>{crewmate.name}</bdi> makes {progress[crew.indexOf(crewmate)]?.score ?? 0}
          </small>
        )}
      </span>
    </p>
  );
}

export function Editor({
  rules,
  draft,
  onChange,
  title,
  tools,
}: EditorProps<Rules, Plan>): ReactNode {
  const [chosen, setChosen] = useState(0);
  const [past, setPast] = useState<{ plan: Plan; chosen: number }[]>([]);
  const preview = usePreview(rules.cycles);
  const characters = charactersOf(draft);
  const character = at(characters, chosen);
  const { route, colour } = character;
  const role = draft.crew[chosen]?.role;
  const longestStep = role ? rules.crewStep : rules.impostorStep;

  const change = (plan: Plan): void => {
    setPast([...past.slice(1 - UNDO_DEPTH), { plan: draft, chosen }]);
    onChange(plan);
  };
  const setRoute = (to: Point[]): void => {
    if (String(to) !== String(route)) change(withCharacter(draft, chosen, { route: to }));
  };
  const undo = (): void => {
    const last = at(past, past.length - 1);
    setPast(past.slice(0, -1));
    setChosen(last.chosen);
    // Looks are not part of the history.
    onChange(dress(last.plan, characters));
  };
  const describeCell = (cell: Point): string => {
    const owner = ROLES.find((each) =>
      rules.stations[each].cells.some((station) => isSamePoint(station, cell)),
    );
    return owner ? `${owner} station` : '';
  };

  return (
    <section className="impostor-editor" aria-label={title}>
      <div className="impostor-desk">
        <h2 className="clip">{title}</h2>
        <div className="row impostor-page-tools">{tools}</div>
        <Starters plan={draft} rules={rules} onChange={change} />
        <Lineup plan={draft} rules={rules} chosen={chosen} onChoose={setChosen} />
        <Surface
          home={route.at(-1) ?? [5, 5]}
          magnets={role ? rules.stations[role].cells : []}
          describeCell={describeCell}
          onPick={(cell) => setRoute(extended(route, cell, longestStep))}
          onErase={() => setRoute(route.slice(0, -1))}
        >
          <Floor stations={rules.stations} litRole={role} />
          {characters.map(
            (each, index) =>
              index !== chosen && <Trail key={index} route={each.route} colour={each.colour} />,
          )}
          <Sketch route={route} colour={colour} longestStep={longestStep} />
          <Rehearsal
            plan={draft}
            rules={rules}
            cycle={preview.cycle}
            hunt={role ? 'faint' : 'shown'}
          />
        </Surface>
        <RouteTools
          route={route}
          longestStep={longestStep}
          onChange={setRoute}
          onUndo={past.length > 0 ? undo : null}
        />
        <div className="impostor-preview">
          <Forecast plan={draft} rules={rules} chosen={chosen} />
          <PreviewBar preview={preview} cycles={rules.cycles} />
        </div>
        <div className="panel impostor-character">
          {role ? (
            <Choice
              legend={`Role · ${rules.stations[role].points} points a task`}
              options={ROLES}
              value={role}
              onChange={(to) => change(withCharacter(draft, chosen, { role: to }))}
            />
          ) : (
            <p className="muted">
              Your impostor walks on the other board. Send it where you expect their crew to stop.
            </p>
          )}
          <Wardrobe
            look={character}
            onChange={(look) => onChange(withCharacter(draft, chosen, look))}
          />
        </div>
        <p className="muted impostor-hint">
          Tap a lit cell to step there, a far one to walk there, or the last one again to wait.
        </p>
      </div>
    </section>
  );
}
