import type { ReactNode } from 'react';
import type { Setup, View } from '../../../shared/games/towers/view.ts';
import type { LineupProps } from '../game-client.ts';
import { LineupRow } from '../LineupRow.tsx';
import { CardPicture } from './figures/pictures.tsx';
import { namesOf } from './text.ts';

export function Lineup({ match, seat, side }: LineupProps<unknown, Setup, View>): ReactNode {
  const deck = match.view.sides[seat];
  if (!deck) return null;
  const cards = [...deck.hand, ...deck.reserve];
  return (
    <LineupRow side={side} label={namesOf(cards)}>
      {cards.map((code) => (
        <CardPicture key={code} code={code} seat={side} />
      ))}
    </LineupRow>
  );
}
