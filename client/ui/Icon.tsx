import type { ReactNode } from 'react';

/** A picture from game-icons. It is decoration: the text beside it carries the meaning. */
export function Icon({
  outline,
  className = '',
}: {
  outline: string;
  className?: string;
}): ReactNode {
  return (
    <svg className={`icon ${className}`} viewBox="0 0 512 512" aria-hidden="true">
      <path d={outline} fill="currentColor" />
    </svg>
  );
}

const GLYPHS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  check: 'M5 13l4.5 4.5L19 7',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  eye: 'M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zM12 10a2 2 0 100 4 2 2 0 000-4z',
  menu: 'M4 7h16M4 12h16M4 17h16',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18',
  chart: 'M4 4v16h16M8 9l4 5 3-3 4 5',
  warning: 'M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.2',
};

/** A simple line icon for a control. */
export function Glyph({ name }: { name: keyof typeof GLYPHS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={GLYPHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="2.2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
