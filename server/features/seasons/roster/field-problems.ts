import { MAX_PLAYER_NAME_LENGTH as max } from '../../../../shared/protocol/limits.ts';
import { playerName, teamName } from '../../../../shared/protocol/schemas/fields.ts';
import { message, type Message } from '../../../../shared/text/message.ts';
import { issueMessage } from '../../../../shared/text/schema-message.ts';

const SCHEMAS = { name: playerName, team: teamName };
type Field = keyof typeof SCHEMAS;

/** A schema's message has no subject, so these are the whole sentences, by its key. */
const SENTENCES: Record<Field, Record<string, Message>> = {
  name: {
    'typed.controlCharacters': message(
      'roster.nameControlCharacters',
      'The name must not hold control characters.',
    ),
    'typed.blank': message('roster.nameBlank', 'The name must not be blank.'),
    'typed.tooLong': message('roster.nameTooLong', 'The name must have at most {max} characters.', {
      max,
    }),
    'typed.reservedName': message(
      'roster.nameReserved',
      'The name is kept for the house bot, or for deleted or banned players; choose another.',
    ),
  },
  team: {
    'typed.controlCharacters': message(
      'roster.teamControlCharacters',
      'The team must not hold control characters.',
    ),
    'typed.blank': message('roster.teamBlank', 'The team must not be blank.'),
    'typed.tooLong': message('roster.teamTooLong', 'The team must have at most {max} characters.', {
      max,
    }),
  },
};

/** Why a row's name or team cannot be used, if it has one and it cannot. */
export function problemWith(field: Field, text: string | null): Message | undefined {
  if (!text) return undefined;
  const [issue] = SCHEMAS[field].safeParse(text).error?.issues ?? [];
  if (!issue) return undefined;
  const problem = issueMessage(issue);
  return SENTENCES[field][problem.key ?? ''] ?? problem;
}
