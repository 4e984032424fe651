import type { Game, Gauge } from '../../engine/game.ts';
import { bySeat, type BySeat } from '../../engine/seat.ts';
import { outcomeOf, startBattle, type Battle, type Setup, type View } from './battle.ts';
import { botLoadout } from './bot.ts';
import { playRound } from './fight.ts';
import { parseLoadout, type Loadout } from './loadout.ts';
import { parseRules } from './parse-rules.ts';
import { ROOM_SIZE } from './room.ts';
import {
  COMPETITIVE_PRESET,
  INTRO_MS,
  MAX_NAME_LENGTH,
  MAX_ROUNDS,
  MAX_TRAIT_LENGTH,
  PRESETS,
  ROUND_MS,
  STAT_POINTS,
  type Rules,
} from './rules.ts';

const gaugesOf = ({ fighters }: Setup, { health }: View): BySeat<Gauge[]> =>
  bySeat((seat) => {
    const fighter = fighters[seat];
    const note = [fighter.temperament ?? [], fighter.class].flat().join(' ');
    return [{ label: fighter.name, note, value: health[seat], max: fighter.health }];
  });

export const arena: Game<Rules, Loadout, Battle, never, View> = {
  id: 'arena',
  name: 'Arena',
  version: 1,
  presets: PRESETS,
  competitivePreset: COMPETITIVE_PRESET,
  limits: {
    size: ROOM_SIZE,
    statPoints: STAT_POINTS,
    nameLength: MAX_NAME_LENGTH,
    traitLength: MAX_TRAIT_LENGTH,
  },
  hasSecrets: false,
  // In a classic mirror match, seat A chases and so shoots second.
  hasUnevenSeats: true,
  maxTicks: MAX_ROUNDS,
  parseRules,
  parseLoadout,
  start: startBattle,
  step: (battle, _, rng) => playRound(battle, rng),
  outcome: outcomeOf,
  tickMs: (round) => (round <= 1 ? INTRO_MS : ROUND_MS),
  setup: ({ setup }) => setup,
  view: ({ view }) => view,
  gauges: gaugesOf,
  picks: (loadout) => [loadout.class, loadout.temperament ?? []].flat(),
  bot: { loadout: botLoadout, slowLevels: ['easy', 'hard'] },
};
