import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { FORMAT_NAMES } from '../../../shared/tournaments/formats.ts';
import { findGame } from '../../games/registry.ts';
import { plural } from '../../ui/text.ts';

export const settingsSummary = ({
  game,
  format,
  rounds,
  topCut,
  bestOf,
  rules,
}: Tournament): string =>
  [
    findGame(game)?.name,
    FORMAT_NAMES[format],
    rounds && plural(rounds, 'round'),
    topCut && `top ${topCut} cut`,
    bestOf > 1 && `best of ${bestOf}`,
    `${rules.name} rules`,
  ]
    .filter(Boolean)
    .join(' · ');
