import type { ReactNode } from 'react';

export default function Rulebook(): ReactNode {
  return null;
}
