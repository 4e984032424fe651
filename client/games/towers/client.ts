import { t } from '@lingui/core/macro';
import { lazy } from 'react';
import { bySeat } from '../../../shared/engine/seat.ts';
import { parseDeck, type Deck } from '../../../shared/games/towers/deck.ts';
import type { Deployment } from '../../../shared/games/towers/deploy.ts';
import { CLASSIC, COMPETITIVE_PRESET, FAIR, STANDARD } from '../../../shared/games/towers/rules.ts';
import { overtimeSecondsOf, type Rules } from '../../../shared/games/towers/rules.ts';
import { fieldIn, secondsIn, type Setup, type View } from '../../../shared/games/towers/view.ts';
import { clockText } from '../../../shared/text/clock.ts';
import type { GameClient } from '../game-client.ts';
import { Board } from './battle/Board.tsx';
import { Builder } from './builder/Builder.tsx';
import { firstDeck, randomDeck, readDraft } from './builder/drafts.ts';
import { commentate } from './commentary.tsx';
import { Lineup } from './Lineup.tsx';
import { MiniBoard } from './MiniBoard.tsx';
import { PickIcon } from './PickIcon.tsx';
import { Poster } from './Poster.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { describeOutcome, describeRules, EDITION_NAMES, pickName } from './text.ts';

const towers: GameClient<Rules, Deck, Setup, View, Deployment> = {
  id: 'towers',
  name: t({ message: 'Towers', context: 'game' }),
  loadoutKind: 'deck',
  pitch: {
    headline: [t`Cross the river.`, t`Topple the keep.`],
    text: t`Choose eight cards, then spend mana to drop them on the field in real time. They march and fight by themselves. Bring down the main tower to win.`,
  },
  tickNoun: t`Time`,
  describeTick: (_, view) => t`${{ time: clockText(secondsIn(view)) }} left`,
  describeOutcome,
  scoreOf: (view) => ({
    label: t`Towers standing`,
    values: bySeat((seat) => fieldIn(view).towers.filter(({ site }) => site.seat === seat).length),
  }),
  commentate,
  botHints: {
    easy: t`Slow and careless. Good for a first battle.`,
    normal: t`Defends, and then counter-attacks.`,
    hard: t`Brings stronger decks, and plays them better.`,
  },
  presets: { fair: FAIR, standard: STANDARD, classic: CLASSIC },
  presetNames: EDITION_NAMES,
  competitivePreset: COMPETITIVE_PRESET,
  usualSeconds: () => FAIR.seconds + overtimeSecondsOf(FAIR),
  describeRules,
  firstDraft: firstDeck,
  randomDraft: randomDeck,
  readDraft,
  checkDraft: parseDeck,
  Editor: Builder,
  Board,
  RulesEditor: lazy(() => import('./RulesEditor.tsx')),
  MiniBoard,
  Lineup,
  Thumbnail,
  PickIcon,
  pickName,
  Poster,
  Rulebook: lazy(() => import('./Rulebook.tsx')),
};

export default towers;
