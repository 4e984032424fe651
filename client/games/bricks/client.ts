import { lazy } from 'react';
import { bySeat } from '../../../shared/engine/seat.ts';
import type { Input } from '../../../shared/games/bricks/input.ts';
import { parseLoadout, type Loadout } from '../../../shared/games/bricks/kit.ts';
import { COMPETITIVE_PRESET, PRESETS, type Rules } from '../../../shared/games/bricks/rules.ts';
import type { Setup, View } from '../../../shared/games/bricks/view.ts';
import type { GameClient } from '../game-client.ts';
import { Board } from './battle/Board.tsx';
import { StartingBonusEditor } from './StartingBonusEditor.tsx';
import { MiniBoard } from './MiniBoard.tsx';
import { PickIcon } from './PickIcon.tsx';
import { Poster } from './Poster.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { describeOutcome, describeRules, describeSolo, timeText } from './text.ts';

const bricks: GameClient<Rules, Loadout, Setup, View, Input> = {
  id: 'bricks',
  name: 'Bricks',
  loadoutKind: 'bonus',
  pitch: {
    headline: ['Keep the ball up.', 'Break the wall.'],
    text: 'Smash a spiral of bricks that spell your name, catch capsules and stop the boss. Race a friend through three levels, or play alone for the high score.',
  },
  tickNoun: 'Time',
  describeTick: (_, { ticksLeft }) => `${timeText(ticksLeft)} left`,
  describeOutcome,
  scoreOf: ({ boards }) => ({
    label: 'Points',
    values: bySeat((seat) => boards[seat]?.score ?? 0),
  }),
  describeSolo,
  botHints: {
    easy: 'Chases the ball, and often misses.',
    normal: 'Sees where the ball will land.',
    hard: 'Aims every return.',
  },
  presets: PRESETS,
  competitivePreset: COMPETITIVE_PRESET,
  usualSeconds: () => 240,
  describeRules,
  firstDraft: () => ({ kit: 'reach' }),
  randomDraft: () => ({ kit: Math.random() < 0.5 ? 'reach' : 'ammo' }),
  readDraft: (saved) => {
    const loadout = parseLoadout(saved);
    return loadout.ok ? loadout.value : null;
  },
  checkDraft: parseLoadout,
  Editor: StartingBonusEditor,
  Board,
  // Loaded lazily, since it imports zod.
  RulesEditor: lazy(() => import('./RulesEditor.tsx')),
  MiniBoard,
  Thumbnail,
  PickIcon,
  Poster,
  Rulebook: lazy(() => import('./Rulebook.tsx')),
};

export default bricks;
