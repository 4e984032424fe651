import { bySeat, SEATS } from '../../shared/engine/seat.ts';
import { showInvisible } from '../../shared/text/quote.ts';
import { newId } from '../lib/ids.ts';
import { Bot } from '../judge/bot.ts';
import {
  commandText,
  deckText,
  idleBotHints,
  mapText,
  resultText,
  stderrRelay,
} from '../judge/commentary.ts';
import { endBody, frameMaker } from '../judge/frames.ts';
import { checkLogFile, writeLogFile } from '../judge/log-file.ts';
import { judgeMatch, type Entrant, type Fixture, type Terms } from '../judge/match.ts';
import { exitOnSignals } from '../judge/process-group.ts';
import { readRenderUrl, RenderFeed } from '../judge/render-feed.ts';
import type { StateFormat } from '../judge/state-format.ts';
import { readTerms, type TermFlags } from '../judge/terms.ts';
import { timeReaction } from '../judge/trials.ts';
import { deckLines, interactionLines, resultLines } from '../judge/verdicts.ts';
import { INTERACT_FAIL, INTERACT_SUCCESS } from '../judge/verdicts.ts';
import { PlainError } from '../lib/plain-error.ts';

export interface JudgeFlags extends TermFlags {
  p1: string;
  p2: string;
  p1Format?: StateFormat;
  p2Format?: StateFormat;
  map?: boolean;
  echo?: boolean;
  register?: boolean;
  interact?: boolean;
  log?: string;
  render?: string;
}

const say = (text: string): void => console.log(text);
const announce = (lines: string[]): void => lines.forEach((line) => console.error(line));

function entrantOf(flags: JudgeFlags, player: 'p1' | 'p2', command = ''): Entrant {
  const name = flags[player];
  if (!name.trim()) throw new PlainError(`--${player} needs a name that is not blank.`);
  if (!command.trim()) {
    throw new PlainError(
      `Give the bot of ${showInvisible(name)}: an executable or a command line.`,
    );
  }
  return { name, command, format: flags[`${player}Format`], onStderr: stderrRelay(name, say) };
}

async function passesTrial(entrant: Entrant, terms: Terms, flags: JudgeFlags): Promise<boolean> {
  const bot = new Bot({ ...entrant, rules: terms.rules.values });
  try {
    const answer = await bot.answer;
    say(deckText(entrant.name, answer));
    announce(deckLines([answer]));
    if (answer.kind !== 'accepted') return false;
    if (!flags.interact) return true;
    const reaction = await timeReaction(bot, answer.deck, terms);
    const hasPassed = 'ms' in reaction;
    const told = hasPassed ? `responded in ${reaction.ms.toFixed(1)} ms` : reaction.cause;
    say(`${showInvisible(entrant.name)} ${told}.`);
    announce([hasPassed ? INTERACT_SUCCESS : INTERACT_FAIL]);
    return hasPassed;
  } finally {
    await bot.stop();
  }
}

async function runMatch(
  fixture: Fixture,
  { rules, map, echo, log, render }: JudgeFlags,
): Promise<void> {
  const names = bySeat((seat) => fixture.entrants[seat].name);
  const feed = render === undefined ? null : new RenderFeed(readRenderUrl(render), names, say);
  if (log !== undefined) checkLogFile(log);
  const frameOf = frameMaker(fixture);
  const linesFor = interactionLines();

  say(`${showInvisible(names.join(' vs '))}, ${rules} rules, seed ${fixture.seed}`);
  const judgement = await judgeMatch(fixture, {
    onDecks: (answers) => {
      for (const seat of SEATS) {
        if (answers[seat].kind === 'accepted') say(deckText(names[seat], answers[seat]));
      }
      announce(deckLines(answers));
    },
    onTick: (tick) => {
      const [commands] = tick.commands;
      feed?.send(frameOf(tick));
      announce(linesFor(commands));
      if (echo && commands.length > 0) say(commands.map(commandText).join('\n'));
      if (map) say(mapText(tick.after));
    },
  });
  for (const hint of idleBotHints(fixture, judgement)) say(hint);
  say(resultText(fixture, judgement));
  announce(resultLines(judgement));
  process.exitCode = judgement.outcome.winner === 1 ? 1 : 0;
  try {
    if (log !== undefined) writeLogFile(log, fixture, judgement);
  } finally {
    await feed?.end(endBody(fixture, judgement));
  }
}

export async function judge(
  bot1: string,
  bot2: string | undefined,
  flags: JudgeFlags,
): Promise<void> {
  const terms = readTerms(flags);
  const first = entrantOf(flags, 'p1', bot1);
  exitOnSignals();
  if (flags.register ?? flags.interact) {
    process.exitCode = (await passesTrial(first, terms, flags)) ? 0 : 1;
  } else {
    await runMatch(
      { ...terms, id: newId(), entrants: [first, entrantOf(flags, 'p2', bot2)] },
      flags,
    );
  }
}
