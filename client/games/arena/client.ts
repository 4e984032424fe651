import { t } from '@lingui/core/macro';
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
import { EDITION_NAMES, pickName } from './names.ts';
import { PickIcon } from './PickIcon.tsx';
import { Poster } from './Poster.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { describeOutcome, describeRules } from './text.ts';

const arena: GameClient<Rules, Loadout, Setup, View> = {
  id: 'arena',
  name: t({ message: 'Arena', context: 'game' }),
  loadoutKind: 'fighter',
  pitch: {
    headline: [t`Two walk in.`, t`One walks out.`],
    text: t`Make a Warrior, an Orc or a Magician, give it a temperament, and shut it in a walled room with your rival’s. They chase, flee and fight by themselves.`,
  },
  tickNoun: t({ message: 'Round', context: 'battle' }),
  describeTick: (round) => t({ message: `Round ${round}`, context: 'battle' }),
  describeOutcome,
  scoreOf: ({ health }) => ({ label: t`Health`, values: health }),
  commentate,
  botHints: {
    easy: t`Picks a fighter that did badly in practice fights.`,
    normal: t`Picks a random fighter.`,
    hard: t`Runs practice fights, and picks the winner.`,
  },
  presets: PRESETS,
  presetNames: EDITION_NAMES,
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
  pickName,
  Poster,
  Rulebook: lazy(() => import('./Rulebook.tsx')),
};

export default arena;
