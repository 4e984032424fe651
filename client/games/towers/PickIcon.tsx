import type { ReactNode } from 'react';
import { codeOfType } from '../../../shared/games/towers/cards.ts';
import type { Building } from './figures/buildings.ts';
import { CardPicture, TowerPicture } from './figures/pictures.tsx';

const MAIN_TOWER: Building = { seat: 0, place: 'main' };

export function PickIcon({ name }: { name: string }): ReactNode {
  const code = codeOfType(name);
  return code ? <CardPicture code={code} /> : <TowerPicture site={MAIN_TOWER} />;
}
