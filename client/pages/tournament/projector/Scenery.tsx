import { memo, type ReactNode } from 'react';
import { foreground, landscape } from '../../../art/landscape.ts';
import { SvgDrawing } from '../../../art/Picture.tsx';
import styles from './Scenery.module.css';

const VIEW = { width: 1920, height: 970, horizon: 790, scale: 1.25 };
const VALLEY = [landscape(VIEW), foreground(VIEW)];

/** The battlefield's valley at sunset. It fills its parent, which must be positioned and isolated. */
export const Scenery = memo(function Scenery(): ReactNode {
  return (
    <svg
      className={styles.scenery}
      viewBox={`0 0 ${VIEW.width} ${VIEW.height}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <SvgDrawing drawing={VALLEY} />
    </svg>
  );
});
