import type { ReactNode } from 'react';

export default function Coach(): ReactNode {
  return null;
}
