import { isReservedName } from '../../../../shared/protocol/schemas/fields.ts';
import { MAX_PLAYER_NAME_LENGTH } from '../../../../shared/protocol/limits.ts';
import { DELETED_PLAYER } from '../../../../shared/protocol/profile.ts';
import { looksLikeOneOf } from '../../../../shared/text/look-alikes.ts';
import type { Entrant, TournamentRecord } from '../../../store/tournament-record.ts';

export const isDeleted = ({ playerId }: Entrant): boolean => playerId.startsWith(DELETED_PLAYER.id);

const isNameOfBot = looksLikeOneOf(['Easy bot', 'Hard bot']);

function withSuffix(name: string, suffix: string): string {
  const kept = Array.from(name).slice(0, MAX_PLAYER_NAME_LENGTH - suffix.length);
  return kept.join('') + suffix;
}

/**
 * Adds a number to a name that looks like another entrant's. A name that looks like a bot's, or a
 * reserved one that the first release allowed, gets " (person)".
 */
export function distinctName(name: string, others: Entrant[]): string {
  const isTaken = looksLikeOneOf(others.map((each) => each.name));
  const wanted = isReservedName(name) || isNameOfBot(name) ? withSuffix(name, ' (person)') : name;
  let candidate = wanted;
  for (let number = 2; isTaken(candidate); number++) candidate = withSuffix(wanted, ` ${number}`);
  return candidate;
}

/** The first release allowed look-alike names. The entrant who joined first keeps theirs. */
export function makeNamesDistinct({ entrants }: TournamentRecord): void {
  const named = entrants.filter((each) => !isDeleted(each)).sort((a, b) => a.id - b.id);
  for (const [index, entrant] of named.entries())
    entrant.name = distinctName(entrant.name, named.slice(0, index));
}
