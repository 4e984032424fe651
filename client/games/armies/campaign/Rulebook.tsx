import { t } from '@lingui/core/macro';
import type { ReactElement, ReactNode } from 'react';
import {
  mostBattles,
  STANDARD,
  type Rules,
} from '../../../../shared/games/armies/campaign/rules.ts';
import { usableItems } from '../../../../shared/games/armies/search/lineup.ts';
import { Chapters, type Chapter } from '../../../ui/Chapters.tsx';
import { describeItems } from '../describe-rules.ts';
import { ItemIcon } from '../figures/pictures.tsx';
import { BATTLE_CHAPTERS, figure } from '../rulebook/chapters.tsx';
import { Layout } from '../rulebook/Layout.tsx';
import { Coin, WinShields } from './badges.tsx';
import styles from './Rulebook.module.css';

const picture = (content: ReactNode): ReactElement => (
  <div className={styles.picture} aria-hidden="true">
    {content}
  </div>
);

const MARKET = ['axe', 'shield', 'wand', 'helmet'].map((name) => (
  <ItemIcon key={name} item={name} className={styles.item} />
));

function chaptersFor(rules: Rules): Chapter[] {
  const { wins, turnSeconds, startGold, income, purse, stalls } = rules;
  const onSale = usableItems(rules).length;
  const onSaleLater = Math.min(stalls, onSale);
  const battles = mostBattles(rules);
  return [
    {
      title: wins === 1 ? t`First to win` : t`First to ${wins} wins`,
      icon: picture(
        <>
          <WinShields side={0} wins={wins} needed={wins} className={styles.score} />
          <WinShields side={1} wins={Math.floor(wins / 2)} needed={wins} className={styles.score} />
        </>,
      ),
      text: t`You fight the same opponent battle after battle. A drawn battle scores for nobody. After ${battles} battles the one with more wins takes the campaign, and equal wins draw.`,
    },
    {
      title: t`Buy at the market`,
      icon: picture(MARKET),
      text: [
        t`The first market sells all ${onSale} items, and each later one ${onSaleLater} of them at random. Both players see the same market, and each may buy one of each item there. For a second copy, wait until another market sells it. You cannot sell items.`,
        ...describeItems(rules),
      ].join(' '),
    },
    {
      title: t`Spend or save`,
      icon: picture(
        <span className={styles.gold}>
          <Coin />+{income}
        </span>,
      ),
      text: t`You open with ${startGold} gold and get ${income} after each battle, won or lost. A purse holds at most ${purse}, and the rest is lost.`,
    },
    {
      title: t`Keep what you buy`,
      icon: figure('cheer', 'Sage', 'wand', 'aura'),
      text: t`Arrange your items afresh for each battle. Those that you leave out wait in your wagon. Units cost nothing, and start each battle at full health.`,
    },
    {
      title: t`Read your opponent`,
      icon: figure('windUp', 'Odin', 'crossbow'),
      text: t`You see their last army, wagon and gold. Only the next army is secret.`,
    },
    {
      title: t`Mind the clock`,
      icon: figure('nap', 'Moss', 'spear'),
      text: t`A turn ends when both players are ready, or after ${turnSeconds}\u00a0s. Then your army fights as you left it, or your last army does if you left no units. If you miss two turns in a row, the game stops waiting for you until you tap or press a key. Practice against the house bot has no clock.`,
    },
  ];
}

export default function Rulebook({ rules = STANDARD }: { rules?: Rules }): ReactNode {
  return (
    <Layout items={rules.items}>
      <Chapters chapters={chaptersFor(rules)} />
      <p className="caption">{t`How a battle is fought`}</p>
      <Chapters chapters={BATTLE_CHAPTERS} />
    </Layout>
  );
}
