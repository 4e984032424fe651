import { lazy } from 'react';
import type { Setup, View } from '../../../shared/games/arena/battle.ts';
import { parseLoadout, type Loadout } from '../../../shared/games/arena/loadout.ts';
import { COMPETITIVE_PRESET, PRESETS, type Rules } from '../../../shared/games/arena/rules.ts';
import type { GameClient } from '../game-client.ts';
import { Board } from './battle/Board.tsx';
import { commentate } from './commentary.tsx';
import { firstDraft, fitDraft, randomDraft, readDraft } from './editor/drafts.ts';
import { Editor } from './editor/Editor.tsx';
import { Lineup } from './Lineup.tsx';
import { MiniBoard } from './MiniBoard.tsx';
import { PickIcon } from './PickIcon.tsx';
import { Poster } from './Poster.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { describeOutcome, describeRules } from './text.ts';

const arena: GameClient<Rules, Loadout, Setup, View> = {
  id: 'arena',
  name: 'Arena',
  loadoutKind: 'fighter',
  pitch: {
    headline: ['Two walk in.', 'One walks out.'],
    text: 'Make a Warrior, an Orc or a Magician, give it a temperament, and shut it in a walled room with your rival’s. They chase, flee and fight by themselves.',
  },
  tickNoun: 'Round',
  describeTick: (tick) => `Round ${tick}`,
  describeOutcome,
  scoreOf: ({ health }) => ({ label: 'Health', values: health }),
  commentate,
  botHints: {
    easy: 'Picks a fighter that did badly in practice fights.',
    normal: 'Picks a random fighter.',
    hard: 'Runs practice fights, and picks the winner.',
  },
  presets: PRESETS,
  competitivePreset: COMPETITIVE_PRESET,
  usualSeconds: () => 12,
  describeRules,
  firstDraft,
  randomDraft,
  readDraft,
  checkDraft: (draft, rules) => parseLoadout(fitDraft(draft, rules), rules),
  Editor,
  Board,
  // Loaded lazily, because it imports zod.
  RulesEditor: lazy(() => import('./RulesEditor.tsx')),
  MiniBoard,
  Lineup,
  Thumbnail,
  PickIcon,
  Poster,
  Rulebook: lazy(() => import('./Rulebook.tsx')),
};

export default arena;
