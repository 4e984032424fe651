import { t } from '@lingui/core/macro';
import { createRng } from '../../../../shared/engine/rng.ts';
import { BUILDS, withRandomName } from '../../../../shared/games/arena/builds.ts';
import type { Loadout } from '../../../../shared/games/arena/loadout.ts';
import {
  CLASSES,
  MAX_TRAIT_LENGTH,
  STAT_POINTS,
  TEMPERAMENTS,
  type Rules,
} from '../../../../shared/games/arena/rules.ts';
import { randomSeed } from '../../../ui/random-seed.ts';
import { traitText } from '../names.ts';

const FIRST: Required<Loadout> = {
  name: t({
    message: 'Rookie',
    comment: 'The name of a player’s first fighter. At most 20 letters.',
  }),
  trait: '',
  class: 'warrior',
  temperament: 'steady',
  stats: { vitality: 2, might: 2, agility: 1 },
};

/** A draft may come from the other edition, with too many fields or too few. */
export function fitDraft(draft: Loadout, { edition }: Rules): Loadout {
  const { temperament = FIRST.temperament, stats = FIRST.stats, ...basics } = draft;
  return edition === 'duel' ? { ...basics, temperament, stats } : basics;
}

export const firstDraft = (rules: Rules): Loadout => fitDraft(FIRST, rules);

export function randomDraft({ edition }: Rules): Loadout {
  const rng = createRng(randomSeed());
  const draft = withRandomName(rng.pick(BUILDS[edition]), rng);
  return { ...draft, trait: traitText(draft.trait).slice(0, MAX_TRAIT_LENGTH) };
}

const fieldsOf = (saved: unknown): Record<string, unknown> =>
  typeof saved === 'object' ? { ...saved } : {};

const textOf = (saved: unknown): string => (typeof saved === 'string' ? saved : '');

const pointsOf = (saved: unknown): number =>
  Number.isInteger(saved) ? Math.max(0, Math.min(STAT_POINTS, Number(saved))) : 0;

export function readDraft(saved: unknown): Loadout | null {
  const fields = fieldsOf(saved);
  const fighterClass = CLASSES.find((each) => each === fields.class);
  if (!fighterClass) return null;
  const basics = { name: textOf(fields.name), trait: textOf(fields.trait), class: fighterClass };
  const temperament = TEMPERAMENTS.find((each) => each === fields.temperament);
  if (!temperament) return basics;
  const { vitality, might, agility } = fieldsOf(fields.stats);
  return {
    ...basics,
    temperament,
    stats: { vitality: pointsOf(vitality), might: pointsOf(might), agility: pointsOf(agility) },
  };
}
