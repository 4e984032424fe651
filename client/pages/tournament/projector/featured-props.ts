import type { Pairing } from '../../../../shared/protocol/tournament.ts';
import type { TournamentProps } from '../TournamentLoader.tsx';
import type { FeaturedGame } from './use-featured.ts';

export interface FeaturedProps extends TournamentProps {
  featured: FeaturedGame;
}

export interface FeaturedPairingProps extends FeaturedProps {
  /** The featured game's pairing, once it is known to have one. */
  pairing: Pairing;
}
