import type { ReactNode } from 'react';
import { MemberFace } from '../check-in/MemberFace.tsx';
import styles from './NameList.module.css';

/** A member's face, at the size for a row of a list. */
export const Portrait = ({ name }: { name: string }): ReactNode => (
  <MemberFace name={name} className={styles.face} />
);
