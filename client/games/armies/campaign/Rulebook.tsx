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
  return [
    {
      title: wins === 1 ? 'First to win' : `First to ${wins} wins`,
      icon: picture(
        <>
          <WinShields side={0} wins={wins} needed={wins} className={styles.score} />
          <WinShields side={1} wins={Math.floor(wins / 2)} needed={wins} className={styles.score} />
        </>,
      ),
      text: `You fight the same opponent battle after battle. A drawn battle scores for nobody. After ${mostBattles(rules)} battles the one with more wins takes the campaign, and equal wins draw.`,
    },
    {
      title: 'Buy at the market',
      icon: picture(MARKET),
      text: [
        `The first market sells all ${onSale} items, and each later one ${Math.min(stalls, onSale)} of them at random. Both players see the same market, and each may buy one of each item. There is no selling.`,
        ...describeItems(rules),
      ].join(' '),
    },
    {
      title: 'Spend or save',
      icon: picture(
        <span className={styles.gold}>
          <Coin />+{income}
        </span>,
      ),
      text: `You open with ${startGold} gold and get ${income} after each battle, won or lost. A purse holds at most ${purse}, and the rest is lost.`,
    },
    {
      title: 'Keep what you buy',
      icon: figure('cheer', 'Sage', 'wand', 'aura'),
      text: 'Arrange your items afresh for each battle. Those that you leave out wait in your wagon. Units cost nothing, and start each battle at full health.',
    },
    {
      title: 'Read your opponent',
      icon: figure('windUp', 'Odin', 'crossbow'),
      text: `You see their last army, wagon and gold. Only the next army is secret. A turn lasts up to ${turnSeconds} s, and then your latest legal draft fights, or else your last army. Practice against the house bot is not hurried.`,
    },
  ];
}

export default function Rulebook({ rules = STANDARD }: { rules?: Rules }): ReactNode {
  return (
    <Layout items={rules.items}>
      <Chapters chapters={chaptersFor(rules)} />
      <p className="caption">Each battle is one of Armies</p>
      <Chapters chapters={BATTLE_CHAPTERS} />
    </Layout>
  );
}
