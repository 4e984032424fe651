import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { FULL_HP, MAX_ITEMS, MAX_SLOTS, MAX_UNITS } from '../../../../shared/games/armies/rules.ts';
import type { PoseName } from '../../../art/poses.ts';
import type { Chapter } from '../../../ui/Chapters.tsx';
import { UnitPicture } from '../figures/pictures.tsx';
import styles from './Layout.module.css';

/** A chapter's picture. */
export const figure = (pose: PoseName, name: string, ...items: string[]): ReactElement => (
  <UnitPicture unit={{ name, items }} pose={pose} className={styles.figure} />
);

/** What an army is and how it fights, which is the same in Armies and Campaign. */
export const BATTLE_CHAPTERS: Chapter[] = [
  {
    title: t`Build in secret`,
    icon: figure('idle', 'Rook', 'sword', 'helmet'),
    text: t`An army has 1 to ${{ units: MAX_UNITS }} units. Each has ${{ hp: FULL_HP }} HP and carries 1 or ${{ items: MAX_ITEMS }} items that fill at most ${{ slots: MAX_SLOTS }} slots. A unit or an army may carry more than one copy of an item.`,
  },
  {
    title: t`Range: who attacks`,
    icon: figure('nap', 'Kit', 'dagger'),
    text: t`The front unit stands at position 0. Each round every item attacks, armour too, if its unit’s position is at most the item’s range.`,
  },
  {
    title: t`Radius: who is hit`,
    icon: figure('windUp', 'Wren', 'fireball'),
    text: t`An attack hits the enemies at positions 0 up to its radius. Each loses the item’s att minus the def of all its own items, and always at least 1.`,
  },
  {
    title: t`Close the ranks`,
    icon: figure('cheer', 'Bryn', 'spear', 'shield'),
    text: t`Both armies strike at once. Then the fallen leave and the rest move forward. The last army standing wins; if both fall together, it is a draw.`,
  },
];
