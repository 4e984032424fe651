import pc from 'picocolors';
import type { Gauge, Outcome } from '../../../shared/engine/game.ts';
import { otherSeat, SEATS, type Seat } from '../../../shared/engine/seat.ts';
import { games } from '../../../shared/games/registry.ts';
import type { Match, Series } from '../../../shared/protocol/match.ts';
import { showInvisible } from '../../../shared/text/quote.ts';

const BAR_WIDTH = 25;

type Colours = ReturnType<typeof pc.createColors>;

export const nameOf = ({ seats }: Match, seat: Seat): string =>
  showInvisible(seats[seat]?.name ?? 'an open seat');

function gaugesIn({ game: id, setup, view }: Match): Gauge[][] {
  const game = games.find(id);
  return (view !== null && game.ok && game.value.gauges?.(setup, view)) || [[], []];
}

export function captionOf({ game: id, tick, view }: Match): string {
  const game = games.find(id);
  return (game.ok && game.value.caption?.(tick, view)) || `Round ${tick}`;
}

export const titleOf = (match: Match): string =>
  `${nameOf(match, 0)} ${match.solo ? 'alone' : `vs ${nameOf(match, 1)}`}, ${showInvisible(match.rules.name)} rules` +
  (match.series && match.series.bestOf > 1
    ? `, game ${match.series.number} (best of ${match.series.bestOf})`
    : '');

/** The bar comes before the name, since the width of a name in any script cannot be known. */
export function drawBattle(match: Match, colours: Colours): string {
  const gauges = gaugesIn(match);
  const sides = SEATS.slice(0, match.seats.length).flatMap((seat) => {
    const paint = seat === 0 ? colours.yellow : colours.cyan;
    const rows = (gauges[seat] ?? []).map(({ label, note, value, max }) => {
      const filled = Math.ceil((BAR_WIDTH * value) / max);
      const bar = paint('█'.repeat(filled)) + colours.dim('·'.repeat(BAR_WIDTH - filled));
      const words = `${String(value).padStart(4)} ${showInvisible(label)}`;
      return `  ${bar}${value > 0 ? words : colours.dim(words)} ${colours.dim(showInvisible(note))}`;
    });
    return [colours.bold(paint(nameOf(match, seat))), ...rows];
  });
  return [captionOf(match), ...sides].join('\n');
}

/** One line, for a log file. */
export function battleLine(match: Match, colours: Colours): string {
  const [left = '', right = ''] = gaugesIn(match).map((side) =>
    side.map(({ value }) => value).join(' '),
  );
  return `${captionOf(match)}: ${colours.yellow(left)} | ${colours.cyan(right)}`;
}

/** Null unless the match stands at a turn. */
export function waitingLine(match: Match): string | null {
  const names = match.turn?.waitingFor.map((seat) => nameOf(match, seat)) ?? [];
  if (names.length === 0) return null;
  return `Waiting for ${names.join(' and ')} to decide…${match.paused ? ' The clock is paused.' : ''}`;
}

const isAway = ({ seats }: Match, seat: Seat): boolean => seats[seat]?.away === true;

/** A line for each player who was not away in `before`, and is now. */
export const awayLines = (match: Match, before: Match | undefined): string[] =>
  SEATS.filter((seat) => isAway(match, seat) && !(before && isAway(before, seat))).map(
    (seat) =>
      `${nameOf(match, seat)} keeps missing turns, and is not waited for until they return.`,
  );

function seriesScore(match: Match, { wins, over, winner }: Series): string {
  const leader = winner ?? (wins[1] > wins[0] ? 1 : 0);
  const score = `${wins[leader]}:${wins[otherSeat(leader)]}`;
  if (winner !== null) return `${nameOf(match, winner)} takes the series ${score}.`;
  if (wins[0] === wins[1]) return `The series ${over ? 'ends' : 'stands'} ${score}.`;
  return `${nameOf(match, leader)} leads ${score}.`;
}

function reasonText({ reason, winner, scores, details }: Outcome): string {
  if (reason === 'resign') return 'by resignation';
  if (reason === 'earlier') return 'by finishing earlier';
  if (reason === 'conquest' && winner === null) return 'as both main towers fall';
  if (reason === 'overtime') return 'by taking a tower in overtime';
  if (reason === 'towerHealth' && details) {
    return `on tower health, ${details.winnerHealth} to ${details.loserHealth}`;
  }
  const score = scores ? `, ${scores.toSorted((one, other) => other - one).join(':')}` : '';
  if (reason === 'draw') return `on points${score}`;
  if (reason === 'wins') return `the campaign${score}`;
  if (reason === 'limit') return `when the battles run out${score}`;
  if (reason === 'time') return `when time runs out${score}`;
  return `by ${showInvisible(reason)}${reason === 'score' ? score : ''}`;
}

export function resultOf(match: Match, mySeat: Seat | undefined): string {
  const { outcome, series, abortReason } = match;
  if (!outcome) return `Called off (${showInvisible(abortReason ?? '')}).`;
  if (match.solo) {
    return `${nameOf(match, 0)} ${outcome.winner === null ? 'ends' : 'wins'} with ${outcome.scores?.[0] ?? 0} points.`;
  }
  const verdict = outcome.winner === null ? 'A draw' : `${nameOf(match, outcome.winner)} wins`;
  const sentences = [`${verdict} ${reasonText(outcome)}.`];
  if (series && series.bestOf > 1) sentences.push(seriesScore(match, series));
  const rating = mySeat === undefined ? null : match.seats[mySeat]?.rating;
  if (rating)
    sentences.push(`Your rating: ${rating.value} → ${rating.value + (rating.change ?? 0)}.`);
  return sentences.join(' ');
}
