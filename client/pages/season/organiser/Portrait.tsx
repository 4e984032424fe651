import { memo, type ReactNode } from 'react';
import { drawHead, looksOf } from '../../../art/head.ts';
import { CLOTH } from '../../../art/palette.ts';
import { Picture } from '../../../art/Picture.tsx';
import styles from './NameList.module.css';

/** The head that goes with a name, as on the podium. */
export const Portrait = memo(function Portrait({ name }: { name: string }): ReactNode {
  return (
    <Picture
      drawing={drawHead(looksOf(name), CLOTH[0], 'calm')}
      viewBox="-42 -46 84 84"
      className={styles.portrait}
    />
  );
});
