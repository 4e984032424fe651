// The judge's messages for people, on stdout. `verdicts.ts` has those for scripts.
import type { Outcome } from '../../shared/engine/game.ts';
import { SEATS } from '../../shared/engine/seat.ts';
import type { Battle } from '../../shared/games/towers/battle.ts';
import { fieldIn, secondsIn, viewOf } from '../../shared/games/towers/view.ts';
import { clockText } from '../../shared/text/clock.ts';
import { showInvisible } from '../../shared/text/quote.ts';
import type { DeckAnswer } from './bot.ts';
import type { Command } from './command-reader.ts';
import type { MatchSpec, MatchResult } from './match.ts';
import type { OnText } from './program.ts';
import { formatOf } from './state-format.ts';
import { gridOf } from './state.ts';

/** Per bot. Both fit in a pipe's buffer, so they cannot block a judge whose output is unread. */
const MAX_STDERR_BYTES = 16 * 1024;

export const deckText = (name: string, answer: DeckAnswer): string =>
  answer.kind === 'accepted'
    ? `${showInvisible(name)} chose ${answer.deck.cards.join(' ')} in ${Math.round(answer.ms)} ms.`
    : `${showInvisible(name)} ${answer.cause}.`;

export function mapText(battle: Battle): string {
  const view = viewOf(battle, 'spectator');
  const mana = battle.sides.map((side) => side.mana).join(' | ');
  const towers = view.towers.map((health) => health ?? '-').join(' ');
  const heading = `Time ${clockText(secondsIn(view))}, mana ${mana}, towers ${towers}`;
  return [heading, ...gridOf(fieldIn(view), 'kind', 0)].join('\n');
}

export function commandText(command: Command): string {
  switch (command.kind) {
    case 'deploy': {
      if (!command.deployment) return '(a deployment of an unknown card)';
      const { card, row, column } = command.deployment;
      return `1 ${card} ${row} ${column}`;
    }
    case 'end':
      return '0';
    case 'unknown':
    case 'junk':
      return '(not a command, so the rest of this tick is discarded)';
  }
}

function reasonText({ reason, details }: Outcome): string {
  if (reason === 'time') return 'on time';
  if (reason === 'overtime') return 'in overtime';
  if (reason !== 'towerHealth' || !details) return `by ${reason}`;
  return `on tower health, ${details.winnerHealth} to ${details.loserHealth},`;
}

export function resultText(
  { players }: MatchSpec,
  { outcome, faults, ticks }: MatchResult,
): string {
  const names = players.map(({ name }) => showInvisible(name));
  const { winner, scores } = outcome;
  const verdict = winner === null ? 'A tie' : `${names[winner] ?? ''} wins`;
  const towers = scores ? `, towers ${scores.join(':')}` : '';
  return [
    ...SEATS.flatMap((seat) => (faults[seat] ? `${names[seat] ?? ''} ${faults[seat]}.` : [])),
    `${verdict} ${reasonText(outcome)} at tick ${ticks}${towers}.`,
  ].join(' ');
}

/** A bot written for the other state format just does nothing, so the judge gives a hint. */
export const idleBotHints = (
  { players, rules }: MatchSpec,
  { outcome, inputs }: MatchResult,
): string[] =>
  SEATS.filter(
    (seat) => outcome.reason !== 'fault' && !inputs.some(([, from]) => from === seat),
  ).map((seat) => {
    const { name, format = formatOf(rules.values) } = players[seat];
    return `${showInvisible(name)} never deployed a unit. It was sent states in the ${format} format; see --p${seat + 1}-format.`;
  });

/** Forwards the start of a bot's stderr, prefixed so that it cannot imitate the judge. */
export function stderrRelay(name: string, print: OnText): OnText {
  const mark = `[${showInvisible(name)}]`;
  let bytesLeft = MAX_STDERR_BYTES;
  return (text) => {
    if (bytesLeft <= 0) return;
    for (const line of text.split(/\r?\n/).filter(Boolean)) {
      const shown = `${mark} ${showInvisible(line).slice(0, bytesLeft)}`;
      print(shown);
      bytesLeft -= Buffer.byteLength(shown) + 1;
      if (bytesLeft <= 0) {
        print(`${mark} … The rest is left out. To keep all, add 2>FILE to the bot.`);
        return;
      }
    }
  };
}
