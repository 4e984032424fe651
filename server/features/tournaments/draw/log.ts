import { BANNED_NAME, DELETED_PLAYER } from '../../../../shared/protocol/profile.ts';
import { message, type Message, type MessageValues } from '../../../../shared/text/message.ts';
import type {
  Entrant,
  EntrantId,
  LogEntry,
  TournamentRecord,
} from '../../../store/tournament-record.ts';
import { entrantsById, publicName } from './pairings.ts';

const MAX_ENTRIES = 500;

export const placeholderFor = (id: EntrantId): string => `{${id}}`;

export function addToLog(tournament: TournamentRecord, at: number, entry: Message): void {
  const { message: text, ...wording } = entry;
  tournament.log = [...tournament.log, { at, text, ...wording }].slice(-MAX_ENTRIES);
}

/** A name that the server gives is a message, so that a page can translate it. */
function nameOf(entrant: Entrant | undefined): Message | string {
  if (!entrant) return message('log.someone', 'someone');
  const name = publicName(entrant);
  if (name === BANNED_NAME) return message('log.bannedPlayer', 'Banned player');
  if (name === DELETED_PLAYER.name) return message('log.deletedPlayer', 'Deleted player');
  const botName = entrant.botLevel && /^Bot (.+)/.exec(name)?.[1];
  return botName ? message('log.bot', 'Bot {name}', { name: botName }) : name;
}

/** Puts each entrant's name, as it is now, in place of their placeholder. */
export function readLog(tournament: TournamentRecord): LogEntry[] {
  const entrants = entrantsById(tournament);
  const inText = (text: string): string =>
    text.replace(/\{(\d+)\}/g, (_, id: string) => {
      const name = nameOf(entrants.get(Number(id)));
      return typeof name === 'string' ? name : name.message;
    });
  const inValue = (value: MessageValues[string]): MessageValues[string] => {
    if (typeof value === 'object') return { ...inValues(value), message: inText(value.message) };
    const id = /^\{(\d+)\}$/.exec(String(value))?.[1];
    return id === undefined ? value : nameOf(entrants.get(Number(id)));
  };
  function inValues<Worded extends Pick<Message, 'values'>>(worded: Worded): Worded {
    if (!worded.values) return worded;
    const named = Object.entries(worded.values).map(
      ([name, value]) => [name, inValue(value)] as const,
    );
    return { ...worded, values: Object.fromEntries(named) };
  }
  return tournament.log.map((entry) => ({ ...inValues(entry), text: inText(entry.text) }));
}
