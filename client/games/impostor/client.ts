import { t } from '@lingui/core/macro';
import { lazy } from 'react';
import { bySeat } from '../../../shared/engine/seat.ts';
import { parsePlan } from '../../../shared/games/impostor/parse-plan.ts';
import type { Plan } from '../../../shared/games/impostor/plan.ts';
import {
  COMPETITIVE_PRESET,
  CYCLE_MS,
  DUEL,
  INTRO_MS,
  PRESETS,
  type Rules,
} from '../../../shared/games/impostor/rules.ts';
import type { Setup, View } from '../../../shared/games/impostor/view.ts';
import type { GameClient } from '../game-client.ts';
import { Board } from './battle/Board.tsx';
import { firstPlan, randomPlan, readDraft } from './editor/drafts.ts';
import { Editor } from './editor/Editor.tsx';
import { Lineup } from './Lineup.tsx';
import { MiniBoard } from './MiniBoard.tsx';
import { roleName } from './names.ts';
import { PickIcon } from './PickIcon.tsx';
import { Poster } from './Poster.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { describeOutcome, describeRules } from './text.ts';

const impostor: GameClient<Rules, Plan, Setup, View> = {
  id: 'impostor',
  name: t({ message: 'Impostor', context: 'game' }),
  loadoutKind: 'plan',
  pitch: {
    headline: [t`Guide your crew.`, t`Hunt down theirs.`],
    text: t`Draw secret routes for four crewmates and one impostor. Your crew earns points at its stations, while your impostor stalks the other board.`,
  },
  tickNoun: t`Cycle`,
  describeTick: (cycle) => t`Cycle ${cycle}`,
  describeOutcome,
  scoreOf: ({ boards }) => ({
    label: t({ message: 'Points', context: 'score' }),
    values: bySeat((seat) => boards[seat].score),
  }),
  botHints: {
    easy: t`Its crew dawdles, and its impostor only strolls.`,
    normal: t`Works at full speed, and patrols the stations.`,
    hard: t`Tries its routes against imagined opponents first.`,
  },
  presets: PRESETS,
  presetNames: { duel: t({ message: 'duel', context: 'preset' }) },
  competitivePreset: COMPETITIVE_PRESET,
  usualSeconds: () => Math.round((INTRO_MS + (DUEL.cycles - 1) * CYCLE_MS) / 1000),
  describeRules,
  firstDraft: firstPlan,
  randomDraft: randomPlan,
  readDraft,
  checkDraft: parsePlan,
  Editor,
  Board,
  // Loaded lazily, since it imports zod.
  RulesEditor: lazy(() => import('./RulesEditor.tsx')),
  MiniBoard,
  Lineup,
  Thumbnail,
  PickIcon,
  pickName: roleName,
  Poster,
  Rulebook: lazy(() => import('./Rulebook.tsx')),
};

export default impostor;
