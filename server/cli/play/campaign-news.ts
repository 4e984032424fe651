import { otherSeat, SEATS, type BySeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { showInvisible } from '../../../shared/text/quote.ts';
import { nameOf } from './render.ts';

/** The part of Campaign's view that is read here. */
interface View {
  battle: number;
  changes: BySeat<{ bought: string[] }>;
  results: (Seat | null)[];
  wins: BySeat<number>;
  gold: BySeat<number>;
  market: string[] | null;
}

const listOf = (items: string[]): string => showInvisible(items.join(', ')) || 'nothing';

const purchases = (match: Match, { changes }: View): string[] =>
  SEATS.map((seat) => `${nameOf(match, seat)} bought ${listOf(changes[seat].bought)}.`);

function result(match: Match, { results, wins }: View): string {
  const winner = results.at(-1) ?? null;
  const leader = wins[1] > wins[0] ? 1 : 0;
  const score = `${wins[leader]}:${wins[otherSeat(leader)]}`;
  const verdict =
    winner === null
      ? `Battle ${results.length} is a draw.`
      : `${nameOf(match, winner)} wins battle ${results.length}.`;
  const standing = wins[0] === wins[1] ? 'The score is' : `${nameOf(match, leader)} leads`;
  return `${verdict} ${standing} ${score}.`;
}

function market(match: Match, { battle, gold }: View, items: string[]): string {
  const purses = SEATS.map((seat) => `${nameOf(match, seat)} has ${gold[seat]} gold.`);
  return [`For sale before battle ${battle + 1}: ${listOf(items)}.`, ...purses].join(' ');
}

/** What has happened in a campaign since `before`, apart from the rounds of its battles. */
export function campaignNews(match: Match, before: Match | undefined): string[] {
  if (match.game !== 'campaign' || match.view === null) return [];
  const view = match.view as View;
  const last = (before?.view ?? null) as View | null;
  const isNewBattle = view.battle !== last?.battle;
  return [
    ...(isNewBattle ? purchases(match, view) : []),
    ...(view.results.length > (last?.results.length ?? 0) ? [result(match, view)] : []),
    ...(view.market && (isNewBattle || !last.market) ? [market(match, view, view.market)] : []),
  ];
}
