import { isatty } from 'node:tty';
import logUpdate from 'log-update';
import pc from 'picocolors';
import { hasEnded, type Match } from '../../../shared/protocol/match.ts';
import type { Client, OnUpdate } from '../../sdk/client.ts';
import { campaignNews } from './campaign-news.ts';
import {
  awayLines,
  battleLine,
  captionOf,
  drawBattle,
  resultOf,
  titleOf,
  waitingLine,
} from './render.ts';

const { env } = process;
// Not `stdout.isTTY`: on a pipe that is undefined, which lets picocolors guess from variables like CI.
const isLive = isatty(process.stdout.fd) && env.TERM !== 'dumb';
const colours = pc.createColors(
  !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : isLive),
);

function hasChanged(match: Match, before: Match | undefined): boolean {
  if (!before) return true;
  if (before.view === null) return match.tick !== before.tick;
  return captionOf(match) !== captionOf(before);
}

/** Prints to stderr. The next redraw would erase the line if the battle's picture were still there. */
export function warn(message: string): void {
  if (isLive) logUpdate.clear();
  console.error(message);
}

function showBattle(match: Match, before: Match | undefined): void {
  const news = [...campaignNews(match, before), ...awayLines(match, before)];
  const waiting = waitingLine(match);
  if (isLive) {
    if (news.length > 0) {
      logUpdate.clear();
      console.log(news.join('\n'));
    }
    logUpdate(drawBattle(match, colours) + (waiting ? `\n${waiting}` : ''));
    return;
  }
  if (hasChanged(match, before)) console.log(battleLine(match, colours));
  for (const line of news) console.log(line);
  if (waiting && waiting !== (before && waitingLine(before))) console.log(waiting);
}

/** A terminal is redrawn in place, and a pipe gets a line for each new caption. */
export function createDisplay(client: Client): OnUpdate {
  let shown: Match | undefined;
  client.socket.on('disconnect', (reason) => {
    if (reason !== 'io client disconnect') warn('The connection is lost. Reconnecting…');
  });
  return (match) => {
    const before = shown?.id === match.id ? shown : undefined;
    shown = match;
    if (!before || titleOf(before) !== titleOf(match)) {
      console.log(`${colours.bold(titleOf(match))}\n${client.url}/m/${match.id}`);
    }
    if (match.view !== null) {
      showBattle(match, before);
    } else if (match.phase === 'preparing' && before?.phase !== 'preparing') {
      console.log('Waiting until both are ready…');
    }
    if (!hasEnded(match.phase)) return;
    if (isLive) logUpdate.done();
    console.log(colours.bold(resultOf(match, client.seatIn(match))));
  };
}
