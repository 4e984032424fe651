import { create } from 'qrcode';
import { useMemo, type ReactNode } from 'react';

/** Scanners need a light margin, counted in modules. */
const MARGIN = 3;
/** A denser code does not scan from a screen, and past a few thousand characters there is none. */
export const MAX_QR_LENGTH = 1200;

export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, outline } = useMemo(() => {
    const { size, data } = create(text).modules;
    const squares = Array.from(data, (isDark, index) =>
      isDark ? `M${(index % size) + MARGIN} ${Math.floor(index / size) + MARGIN}h1v1h-1z` : '',
    );
    return { size: size + 2 * MARGIN, outline: squares.join('') };
  }, [text]);

  return (
    <svg
      className="qr-code"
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
