import './chapter.css';
import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';

export interface Chapter {
  title: string;
  /** SVG path data. */
  icon: string;
  text: ReactNode;
}

/** The panels of a rule book. */
export function Chapters({ chapters }: { chapters: Chapter[] }): ReactNode {
  return chapters.map(({ title, icon, text }) => (
    <section key={title} className="panel chapter">
      <Icon outline={icon} />
      <h2>{title}</h2>
      <p>{text}</p>
    </section>
  ));
}
