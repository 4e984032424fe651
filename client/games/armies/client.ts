import { lazy } from 'react';
import type { Army } from '../../../shared/games/armies/army.ts';
import { COMPETITIVE_PRESET, PRESETS, type Rules } from '../../../shared/games/armies/rules.ts';
import type { Setup, View } from '../../../shared/games/armies/view.ts';
import type { GameClient } from '../game-client.ts';
import { itemIcon } from './art.ts';
import { Board } from './battle/Board.tsx';
import { Builder } from './builder/Builder.tsx';
import { checkDraft, readDraft } from './builder/draft.ts';
import { firstArmy, randomArmy } from './builder/ready-made.ts';
import { Coach } from './coach/Coach.tsx';
import { describeRules } from './describe-rules.ts';
import { MiniBoard } from './MiniBoard.tsx';
import { Poster } from './Poster.tsx';
import { Thumbnail } from './Thumbnail.tsx';

export const armies: GameClient<Rules, Army, Setup, View> = {
  id: 'armies',
  name: 'Armies',
  loadoutNoun: 'army',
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
  // Loaded late, since it brings the schema library.
  RulesEditor: lazy(() => import('./RulesEditor.tsx')),
  Coach,
  MiniBoard,
  Thumbnail,
  pickIcon: itemIcon,
  Poster,
  Rulebook: lazy(() => import('./Rulebook.tsx')),
};
