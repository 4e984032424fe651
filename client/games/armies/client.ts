import { lazy } from 'react';
import type { Army } from '../../../shared/games/armies/army.ts';
import { COMPETITIVE_PRESET, PRESETS, type Rules } from '../../../shared/games/armies/rules.ts';
import type { Setup, View } from '../../../shared/games/armies/view.ts';
import type { GameClient } from '../game-client.ts';
import { PickIcon } from './figures/pictures.tsx';
import { Board } from './battle/Board.tsx';
import { Builder } from './builder/Builder.tsx';
import { checkDraft, readDraft } from './builder/draft.ts';
import { firstArmy, randomArmy } from './builder/ready-made.ts';
import { describeRules } from './describe-rules.ts';
import { MiniBoard } from './MiniBoard.tsx';
import { Poster } from './Poster.tsx';
import { Thumbnail } from './Thumbnail.tsx';

export const armies: GameClient<Rules, Army, Setup, View> = {
  id: 'armies',
  name: 'Armies',
  loadoutNoun: 'army',
  pitch: {
    headline: ['Build an army.', 'Watch it fight.'],
    text: 'Arm five units in secret while your opponent does the same. Then the battle plays out live, for the two of you and for everyone with the link.',
  },
  tickNoun: 'Round',
  describeTick: (tick) => `Round ${tick}`,
  describeOutcome: ({ winner }, tick) =>
    winner === null ? `Both sides fell in round ${tick}.` : `in round ${tick}`,
  hasTranscript: true,
  botHints: {
    easy: 'Chooses at random.',
    normal: 'Chooses sensibly, and can be beaten.',
    hard: 'Plays the best known army, which under some rules is never beaten.',
  },
  presets: PRESETS,
  competitivePreset: COMPETITIVE_PRESET,
  usualBattleSeconds: 30,
  describeRules,
  firstDraft: firstArmy,
  randomDraft: randomArmy,
  readDraft,
  checkDraft,
  Editor: Builder,
  Board,
  // Loaded lazily, because it imports zod.
  RulesEditor: lazy(() => import('./RulesEditor.tsx')),
  Coach: lazy(() => import('./coach/Coach.tsx')),
  MiniBoard,
  Thumbnail,
  PickIcon,
  Poster,
  Rulebook: lazy(() => import('./Rulebook.tsx')),
};
