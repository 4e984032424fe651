import type { ReactNode } from 'react';

export default function RulesEditor(): ReactNode {
  return null;
}
