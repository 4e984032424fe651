import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Offer } from '../../../../shared/games/armies/campaign/market.ts';
import type { Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import type { Setup, View } from '../../../../shared/games/armies/campaign/view.ts';
import type { BoardProps } from '../../game-client.ts';

export type CampaignBoardProps = BoardProps<Rules, Setup, View, Army, Offer>;
