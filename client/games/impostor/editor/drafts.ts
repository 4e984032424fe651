import { t } from '@lingui/core/macro';
import { at } from '../../../../shared/engine/at.ts';
import { createRng } from '../../../../shared/engine/rng.ts';
import { botPlan } from '../../../../shared/games/impostor/bot/plan.ts';
import { isOnBoard } from '../../../../shared/games/impostor/grid.ts';
import { shift, tour } from '../../../../shared/games/impostor/paths.ts';
import {
  charactersOf,
  COLOURS,
  withLooks,
  HATS,
  DEFAULT_LOOKS,
  type Plan,
  type Tactics,
} from '../../../../shared/games/impostor/plan.ts';
import { isPoint } from '../../../../shared/games/impostor/route.ts';
import {
  CREW_SIZE,
  MAX_ROUTE_POINTS,
  type Rules,
} from '../../../../shared/games/impostor/rules.ts';
import { ROLES, type Role } from '../../../../shared/games/impostor/tasks.ts';
import { randomSeed } from '../../../ui/random-seed.ts';

/** A role, the station to start from, and how many stations to go round. */
type CrewRoute = [role: Role, first: number, count: number];

// prettier-ignore
const READY_MADE: { title: string; crew: CrewRoute[]; patrol: Role }[] = [
  { title: t({ message: 'Balanced', context: 'plan' }), patrol: 'Invertor', crew: [['Invertor', 0, 2], ['Invertor', 2, 2], ['Rotator', 0, 4], ['Decoder', 2, 4]] },
  { title: t({ message: 'Greedy', context: 'plan' }), patrol: 'Rotator', crew: [['Invertor', 0, 4], ['Invertor', 1, 4], ['Invertor', 2, 4], ['Invertor', 3, 4]] },
  { title: t({ message: 'Corners', context: 'plan' }), patrol: 'Decoder', crew: [['Rotator', 0, 2], ['Rotator', 1, 2], ['Rotator', 2, 2], ['Rotator', 3, 2]] },
  { title: t({ message: 'Outskirts', context: 'plan' }), patrol: 'Invertor', crew: [['Decoder', 0, 2], ['Decoder', 2, 2], ['Rotator', 1, 2], ['Rotator', 3, 2]] },
];

/** The routes are computed for the given rules, so they are always legal. */
export function readyMade(rules: Rules): { title: string; tactics: Tactics }[] {
  const { stations, crewStep, impostorStep } = rules;
  return READY_MADE.map(({ title, crew, patrol }) => ({
    title,
    tactics: {
      crew: crew.map(([role, first, count]) => ({
        role,
        route: tour(shift(stations[role].cells, first).slice(0, count), crewStep),
      })),
      impostor: { route: tour([...stations[patrol].cells].reverse(), impostorStep) },
    },
  }));
}

export const firstPlan = (rules: Rules): Plan =>
  withLooks(at(readyMade(rules), 0).tactics, DEFAULT_LOOKS);

export function randomPlan(rules: Rules): Plan {
  const rng = createRng(randomSeed());
  return botPlan(rules, rng, 'normal');
}

export const hasTactics = (plan: Plan, tactics: Tactics): boolean =>
  JSON.stringify(withLooks(plan, DEFAULT_LOOKS)) ===
  JSON.stringify(withLooks(tactics, DEFAULT_LOOKS));

type Unchecked = Record<string, unknown> | null | undefined;

const isAmong = (words: readonly unknown[], raw: unknown): boolean => words.includes(raw);

const isValidCharacter = (character: Unchecked): boolean =>
  typeof character?.name === 'string' &&
  isAmong(COLOURS, character.colour) &&
  isAmong(HATS, character.hat) &&
  Array.isArray(character.route) &&
  character.route.length <= MAX_ROUTE_POINTS &&
  character.route.every((point) => isPoint(point) && isOnBoard(point));

export function readDraft(saved: unknown): Plan | null {
  const { crew, impostor } = (saved as Unchecked) ?? {};
  const isPlan =
    Array.isArray(crew) &&
    crew.length === CREW_SIZE &&
    crew.every((each: Unchecked) => isValidCharacter(each) && isAmong(ROLES, each?.role)) &&
    isValidCharacter(impostor as Unchecked);
  return isPlan ? withLooks(saved as Plan, charactersOf(saved as Plan)) : null;
}

/** Changes one character. The impostor's index is `CREW_SIZE`, after the crew. */
export const withCharacter = (
  plan: Plan,
  index: number,
  change: Partial<Plan['crew'][number]>,
): Plan =>
  index === CREW_SIZE
    ? { ...plan, impostor: { ...plan.impostor, ...change } }
    : {
        ...plan,
        crew: plan.crew.map((each, other) => (other === index ? { ...each, ...change } : each)),
      };
