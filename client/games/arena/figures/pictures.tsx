import { clsx } from 'clsx';
import { useMemo, type ReactNode } from 'react';
import type { FighterClass } from '../../../../shared/games/arena/rules.ts';
import type { Material } from '../../../art/palette.ts';
import { Picture } from '../../../art/Picture.tsx';
import type { PoseName } from '../../../art/poses.ts';
import { figureOf } from './fighters.ts';
import styles from './pictures.module.css';

/** These pictures take their side from the `data-side` around them. */
const CLOTH: Material = ['var(--side)', 'var(--side-shade)'];

/** Both have room for a hat. */
const FIGHTER_BOX = '-72 -150 164 160';
const HEAD_BOX = '-48 -56 96 96';

interface FighterPictureProps {
  of: FighterClass;
  pose?: PoseName;
  className?: string;
}

/** A fighter that faces the other side, with the weapon that its class is known for. */
export function FighterPicture({ of, pose, className }: FighterPictureProps): ReactNode {
  const drawing = useMemo(
    () => figureOf(of, CLOTH, of === 'magician' ? 'missile' : 'melee').draw(pose),
    [of, pose],
  );
  return (
    <Picture drawing={drawing} viewBox={FIGHTER_BOX} className={clsx(styles.picture, className)} />
  );
}

/** A fighter's head, at the size of an icon. */
export function HeadIcon({ of }: { of: FighterClass }): ReactNode {
  const drawing = useMemo(() => figureOf(of, CLOTH, 'melee').outfit.head('calm'), [of]);
  return (
    <Picture
      drawing={drawing}
      viewBox={HEAD_BOX}
      className={clsx('icon', styles.picture, styles.head)}
    />
  );
}
