import './chapter.css';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon.tsx';

export interface Chapter {
  title: string;
  /** SVG path data, or a picture. */
  icon: string | ReactElement;
  text: ReactNode;
}

/** The panels of a rule book. */
export function Chapters({ chapters }: { chapters: Chapter[] }): ReactNode {
  return chapters.map(({ title, icon, text }) => (
    <section key={title} className="panel chapter">
      {typeof icon === 'string' ? <Icon outline={icon} /> : icon}
      <h2>{title}</h2>
      <p>{text}</p>
    </section>
  ));
}
