import { message, type Message, type MessageValues } from '../../../../shared/text/message.ts';
import type { EntrantId, LogEntry, TournamentRecord } from '../../../store/tournament-record.ts';
import { entrantsById, publicName } from './pairings.ts';

const MAX_ENTRIES = 500;
/** For an entrant who left before the start, and so is in no list. */
const SOMEONE = message('log.someone', 'someone');

export const placeholderFor = (id: EntrantId): string => `{${id}}`;

export function addToLog(tournament: TournamentRecord, at: number, entry: Message): void {
  const { message: text, ...wording } = entry;
  tournament.log = [...tournament.log, { at, text, ...wording }].slice(-MAX_ENTRIES);
}

/** Puts each entrant's name, as it is now, in place of their placeholder. */
export function readLog(tournament: TournamentRecord): LogEntry[] {
  const entrants = entrantsById(tournament);
  const nameOf = (id: string): string | undefined => {
    const entrant = entrants.get(Number(id));
    return entrant && publicName(entrant);
  };
  const inText = (text: string): string =>
    text.replace(/\{(\d+)\}/g, (_, id: string) => nameOf(id) ?? SOMEONE.message);
  const inValue = (value: MessageValues[string]): MessageValues[string] => {
    if (typeof value === 'object') return { ...inValues(value), message: inText(value.message) };
    const id = /^\{(\d+)\}$/.exec(String(value))?.[1];
    return id === undefined ? value : (nameOf(id) ?? SOMEONE);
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
