import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import styles from './QrCode.module.css';

/** Scanners need a light margin, counted in modules. */
const MARGIN = 3;
/** A denser code does not scan from a screen, and past a few thousand characters there is none. */
export const MAX_QR_LENGTH = 1200;

/** Reserves the room of a code whose text is still loading. */
export const QrPlaceholder = (): ReactNode => <div className={styles.code} />;

interface QrCodeProps {
  text: string;
  label: string;
  /** Replaces the usual size and place. */
  className?: string;
}

export function QrCode({ text, label, className = styles.code }: QrCodeProps): ReactNode {
  const { size, outline } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'M', border: MARGIN });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, outline: squares.join('') };
  }, [text]);

  return (
    <svg
      className={className}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={outline} fill="#000" />
    </svg>
  );
}
