import { t } from '@lingui/core/macro';
import { lazy } from 'react';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Offer } from '../../../../shared/games/armies/campaign/market.ts';
import {
  COMPETITIVE_PRESET,
  PRESETS,
  type Rules,
} from '../../../../shared/games/armies/campaign/rules.ts';
import type { Setup, View } from '../../../../shared/games/armies/campaign/view.ts';
import type { GameClient } from '../../game-client.ts';
import { lazyComponents } from '../../lazy-components.tsx';
import { readDraft } from '../builder/draft.ts';
import { challengeRequest } from '../challenge-request.ts';
import { itemName } from '../item-name.ts';
import { commentate } from './battle/commentary.tsx';
import { chapterOf, describeOutcome, describeTick, resultDelayMs } from './battle/describe.ts';
import { describeRules } from './describe-rules.ts';
import { checkOpening, firstOpening, randomOpening } from './opening.ts';

/** With the look at its result. */
const BATTLE_SECONDS = 15;

const view = lazyComponents(() => import('./views.ts'));
const armiesView = lazyComponents(() => import('../views.ts'));

export const campaign: GameClient<Rules, Army, Setup, View, Army, Offer> = {
  id: 'campaign',
  name: t({ message: 'Campaign', context: 'game' }),
  loadoutKind: 'army',
  pitch: {
    headline: [t`Read your rival.`, t`Grow your army.`],
    text: t`Fight battle after battle with an army that grows at the market in between. You see what your opponent fielded, and they see what you did. The first to four wins takes the campaign.`,
  },
  seriesHint: t`This counts whole campaigns, not battles.`,
  botHints: {
    easy: t`Buys sensibly, and never looks at your army.`,
    normal: t`Answers the army that you fielded last.`,
    hard: t`Works out what you could field next, and answers that.`,
  },
  presets: PRESETS,
  presetNames: {
    standard: t({ message: 'standard', context: 'preset' }),
    blitz: t({ message: 'blitz', context: 'preset' }),
  },
  competitivePreset: COMPETITIVE_PRESET,
  // A round of a tournament waits for its longest campaign, which goes to a deciding battle.
  usualSeconds: ({ wins, turnSeconds }) =>
    (2 * wins - 1) * BATTLE_SECONDS + (2 * wins - 2) * turnSeconds,
  describeRules,
  RulesEditor: lazy(() => import('./RulesEditor.tsx')),
  Rulebook: lazy(() => import('./Rulebook.tsx')),
  Coach: lazy(() => import('./coach/Coach.tsx')),

  firstDraft: firstOpening,
  randomDraft: randomOpening,
  readDraft,
  checkDraft: checkOpening,
  Editor: view('OpeningEditor'),
  Thumbnail: armiesView('Thumbnail'),
  PickIcon: armiesView('PickIcon'),
  pickName: itemName,
  Poster: armiesView('Poster'),
  Demo: armiesView('Demo'),

  tickNoun: t({ message: 'Round', context: 'battle' }),
  describeTick,
  describeOutcome,
  scoreOf: ({ wins }) => ({ label: t`Battles won`, values: wins }),
  commentate,
  resultDelayMs,
  chapterOf,
  challenges: {
    requestFor: challengeRequest,
    loadoutsIn: ({ view }) => view.armies,
    lastDefeat: async (match, loser) =>
      (await import('./coach/last-defeat.ts')).lastDefeat(match, loser),
  },
  Board: view('Board'),
  MiniBoard: view('MiniBoard'),
  Lineup: view('Lineup'),
  Market: armiesView('PriceList'),
};
