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
} from '../judge/messages.ts';
import { endBody, frameMaker } from '../judge/frames.ts';
import { checkLogFile, writeLogFile } from '../judge/log-file.ts';
import { judgeMatch, type Player, type MatchSpec, type Settings } from '../judge/match.ts';
import { exitOnSignals } from '../judge/process-group.ts';
import { readRenderUrl, RenderFeed } from '../judge/render-feed.ts';
import type { StateFormat } from '../judge/state-format.ts';
import { readSettings, type SettingFlags } from '../judge/settings.ts';
import { measureResponse } from '../judge/response-time.ts';
import { deckLines, interactionLines, resultLines } from '../judge/verdicts.ts';
import { INTERACT_FAIL, INTERACT_SUCCESS } from '../judge/verdicts.ts';
import { PlainError } from '../lib/plain-error.ts';

export interface JudgeFlags extends SettingFlags {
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

const print = (text: string): void => console.log(text);
const printVerdicts = (lines: string[]): void => lines.forEach((line) => console.error(line));

function playerOf(flags: JudgeFlags, flag: 'p1' | 'p2', command = ''): Player {
  const name = flags[flag];
  if (!name.trim()) throw new PlainError(`--${flag} needs a name that is not blank.`);
  if (!command.trim()) {
    throw new PlainError(
      `Give the bot of ${showInvisible(name)}: an executable or a command line.`,
    );
  }
  return { name, command, format: flags[`${flag}Format`], onStderr: stderrRelay(name, print) };
}

async function passesTest(player: Player, settings: Settings, flags: JudgeFlags): Promise<boolean> {
  const bot = new Bot({ ...player, rules: settings.rules.values });
  try {
    const answer = await bot.answer;
    print(deckText(player.name, answer));
    printVerdicts(deckLines([answer]));
    if (answer.kind !== 'accepted') return false;
    if (!flags.interact) return true;
    const response = await measureResponse(bot, answer.deck, settings);
    const hasPassed = 'ms' in response;
    const told = hasPassed ? `responded in ${response.ms.toFixed(1)} ms` : response.cause;
    print(`${showInvisible(player.name)} ${told}.`);
    printVerdicts([hasPassed ? INTERACT_SUCCESS : INTERACT_FAIL]);
    return hasPassed;
  } finally {
    await bot.stop();
  }
}

async function runMatch(
  spec: MatchSpec,
  { rules, map, echo, log, render }: JudgeFlags,
): Promise<void> {
  const names = bySeat((seat) => spec.players[seat].name);
  const feed = render === undefined ? null : new RenderFeed(readRenderUrl(render), names, print);
  if (log !== undefined) checkLogFile(log);
  const frameOf = frameMaker(spec);
  const linesFor = interactionLines();

  print(`${showInvisible(names.join(' vs '))}, ${rules} rules, seed ${spec.seed}`);
  const result = await judgeMatch(spec, {
    onDecks: (answers) => {
      for (const seat of SEATS) {
        if (answers[seat].kind === 'accepted') print(deckText(names[seat], answers[seat]));
      }
      printVerdicts(deckLines(answers));
    },
    onTick: (tick) => {
      const [commands] = tick.commands;
      feed?.send(frameOf(tick));
      printVerdicts(linesFor(commands));
      if (echo && commands.length > 0) print(commands.map(commandText).join('\n'));
      if (map) print(mapText(tick.after));
    },
  });
  for (const hint of idleBotHints(spec, result)) print(hint);
  print(resultText(spec, result));
  printVerdicts(resultLines(result));
  process.exitCode = result.outcome.winner === 1 ? 1 : 0;
  try {
    if (log !== undefined) writeLogFile(log, spec, result);
  } finally {
    await feed?.end(endBody(spec, result));
  }
}

export async function judge(
  bot1: string,
  bot2: string | undefined,
  flags: JudgeFlags,
): Promise<void> {
  const settings = readSettings(flags);
  const first = playerOf(flags, 'p1', bot1);
  exitOnSignals();
  if (flags.register ?? flags.interact) {
    process.exitCode = (await passesTest(first, settings, flags)) ? 0 : 1;
  } else {
    await runMatch(
      { ...settings, id: newId(), players: [first, playerOf(flags, 'p2', bot2)] },
      flags,
    );
  }
}
