import { t } from '@lingui/core/macro';
import { lazy } from 'react';
import { succeed } from '../../../shared/engine/result.ts';
import { bySeat } from '../../../shared/engine/seat.ts';
import type { Army } from '../../../shared/games/armies/army.ts';
import {
  BUDGET,
  CLASSIC,
  COMPETITIVE_PRESET,
  type Rules,
} from '../../../shared/games/armies/rules.ts';
import type { Setup, View } from '../../../shared/games/armies/view.ts';
import type { GameClient } from '../game-client.ts';
import { lazyComponents } from '../lazy-components.tsx';
import { commentate } from './battle/commentary.tsx';
import { checkDraft, readDraft } from './builder/draft.ts';
import { firstArmy, randomArmy } from './builder/ready-made.ts';
import { challengeRequest } from './challenge-request.ts';
import { describeRules } from './describe-rules.ts';
import { itemName } from './item-name.ts';
import { ENDING_MS } from './scene/timing.ts';

const view = lazyComponents(() => import('./views.ts'));

export const armies: GameClient<Rules, Army, Setup, View> = {
  id: 'armies',
  name: t({ message: 'Armies', context: 'game' }),
  loadoutKind: 'army',
  pitch: {
    headline: [t`Build an army.`, t`Watch it fight.`],
    text: t`One army, one battle, about a minute. Arm five units in secret while your opponent does the same. Then the fight plays out live for everyone with the link.`,
  },
  tickNoun: t({ message: 'Round', context: 'battle' }),
  describeTick: (round) => t({ message: `Round ${round}`, context: 'battle' }),
  describeOutcome: ({ winner }, round) =>
    winner === null
      ? t`Both sides fell in round ${round}.`
      : t`The last unit fell in round ${round}.`,
  scoreOf: ({ hp }) => ({
    label: t`Health`,
    values: bySeat((seat) => hp[seat].reduce((sum, each) => sum + each, 0)),
  }),
  commentate,
  resultDelayMs: ({ reason }) => (reason === 'elimination' ? ENDING_MS : 0),
  challenges: {
    requestFor: challengeRequest,
    loadoutsIn: ({ setup }) => setup.armies,
    lastDefeat: ({ setup }) => Promise.resolve(succeed(setup.armies)),
  },
  hasTranscript: true,
  botHints: {
    easy: t`Chooses at random.`,
    normal: t`Chooses sensibly, and can be beaten.`,
    hard: t`Plays the best known army, which under some rules is never beaten.`,
  },
  // Classic rules have an unbeaten army, so the pages offer them second.
  presets: { budget: BUDGET, classic: CLASSIC },
  presetNames: {
    budget: t({ message: 'budget', context: 'preset' }),
    classic: t({ message: 'classic', context: 'preset' }),
  },
  competitivePreset: COMPETITIVE_PRESET,
  usualSeconds: () => 30,
  describeRules,
  firstDraft: firstArmy,
  randomDraft: randomArmy,
  readDraft,
  checkDraft,
  Editor: view('Builder'),
  Board: view('Board'),
  // Loaded lazily, because it imports zod.
  RulesEditor: lazy(() => import('./RulesEditor.tsx')),
  Coach: lazy(() => import('./coach/Coach.tsx')),
  MiniBoard: view('MiniBoard'),
  Lineup: view('Lineup'),
  Market: view('PriceList'),
  Thumbnail: view('Thumbnail'),
  PickIcon: view('PickIcon'),
  pickName: itemName,
  Poster: view('Poster'),
  Demo: view('Demo'),
  Rulebook: lazy(() => import('./Rulebook.tsx')),
};
