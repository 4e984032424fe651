import { t } from '@lingui/core/macro';
import { lazy } from 'react';
import { bySeat } from '../../../shared/engine/seat.ts';
import type { Input } from '../../../shared/games/bricks/input.ts';
import { parseLoadout, type Loadout } from '../../../shared/games/bricks/kit.ts';
import { COMPETITIVE_PRESET, PRESETS, type Rules } from '../../../shared/games/bricks/rules.ts';
import type { Setup, View } from '../../../shared/games/bricks/view.ts';
import type { GameClient } from '../game-client.ts';
import { KIT_DISPLAY } from './art.ts';
import { Board } from './battle/Board.tsx';
import { StartingBonusEditor } from './StartingBonusEditor.tsx';
import { MiniBoard } from './MiniBoard.tsx';
import { PickIcon } from './PickIcon.tsx';
import { Poster } from './Poster.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { describeOutcome, describeRules, describeSolo, timeText } from './text.ts';

const bricks: GameClient<Rules, Loadout, Setup, View, Input> = {
  id: 'bricks',
  name: t({ message: 'Bricks', context: 'game' }),
  loadoutKind: 'bonus',
  pitch: {
    headline: [t`Keep the ball up.`, t`Break the wall.`],
    text: t`Smash a spiral of bricks that spell your name, catch capsules and stop the boss. Race a friend through three levels, or play alone for the high score.`,
  },
  tickNoun: t`Time`,
  describeTick: (_, { ticksLeft }) => t`${{ time: timeText(ticksLeft) }} left`,
  describeOutcome,
  scoreOf: ({ boards }) => ({
    label: t({ message: 'Points', context: 'score' }),
    values: bySeat((seat) => boards[seat]?.score ?? 0),
  }),
  describeSolo,
  botHints: {
    easy: t`Chases the ball, and often misses.`,
    normal: t`Sees where the ball will land.`,
    hard: t`Aims every return.`,
  },
  presets: PRESETS,
  presetNames: { standard: t({ message: 'standard', context: 'preset' }) },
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
  pickName: (name) => KIT_DISPLAY[name === 'reach' ? 'reach' : 'ammo'].name,
  Poster,
  Rulebook: lazy(() => import('./Rulebook.tsx')),
};

export default bricks;
