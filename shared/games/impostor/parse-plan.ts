import { at } from '../../engine/at.ts';
import { collect, fail, failAt, succeed, type Result } from '../../engine/result.ts';
import { countCharacters, hasUnsafeCharacter, hasVisibleCharacter } from '../../text/characters.ts';
import { forPrograms, message, type Message } from '../../text/message.ts';
import { quote } from '../../text/quote.ts';
import {
  COLOURS,
  HATS,
  MAX_NAME_LENGTH,
  DEFAULT_LOOKS,
  type Look,
  type Plan,
  type Walker,
  type Crewmate,
} from './plan.ts';
import { parseRoute } from './route.ts';
import { CREW_SIZE, type Rules } from './rules.ts';
import { ROLES } from './tasks.ts';

// No schema library here: the editor checks each draft with this, and should load quickly.
type Fields = Record<string, unknown>;

const CHARACTER_FIELDS = ['name', 'colour', 'hat', 'route'];

function fieldsOf(raw: unknown, known: string[]): Result<Fields> {
  if (typeof raw !== 'object' || raw === null || Array.isArray(raw)) {
    return fail('ERR_BAD_REQUEST', forPrograms(`expected { ${known.join(', ')} }`));
  }
  const unknown = Object.keys(raw).find((key) => !known.includes(key));
  return unknown === undefined
    ? succeed(raw as Fields)
    : fail('ERR_BAD_REQUEST', forPrograms(`unknown field ${quote(unknown)}`));
}

function oneOf<Word extends string>(
  noun: string,
  words: readonly Word[],
  raw: unknown,
): Result<Word> {
  const word = words.find((each) => each === raw);
  if (word) return succeed(word);
  const cause =
    typeof raw === 'string' ? `there is no ${noun} ${quote(raw)}` : `it needs a ${noun}`;
  return fail('ERR_BAD_REQUEST', forPrograms(`${cause}; choose from ${words.join(', ')}`));
}

function parseName(raw: unknown): Result<string> {
  const name = typeof raw === 'string' ? raw.trim() : '';
  return hasVisibleCharacter(name) &&
    countCharacters(name) <= MAX_NAME_LENGTH &&
    !hasUnsafeCharacter(name)
    ? succeed(name)
    : fail(
        'ERR_NAME',
        message('impostor.badName', 'a name is 1 to {max} characters of plain text', {
          max: MAX_NAME_LENGTH,
        }),
      );
}

/** Looks are cosmetic, so a program may leave them out. */
function parseCharacter(
  fields: Fields,
  defaults: Look,
  longestStep: number,
): Result<Look & Walker> {
  const name = parseName(fields.name ?? defaults.name);
  if (!name.ok) return name;
  const colour = oneOf('colour', COLOURS, fields.colour ?? defaults.colour);
  if (!colour.ok) return colour;
  const hat = oneOf('hat', HATS, fields.hat ?? defaults.hat);
  if (!hat.ok) return hat;
  const route = parseRoute(fields.route, longestStep);
  if (!route.ok) return route;
  return succeed({ name: name.value, colour: colour.value, hat: hat.value, route: route.value });
}

function parseCrewmate(raw: unknown, index: number, rules: Rules): Result<Look & Crewmate> {
  const fields = fieldsOf(raw, [...CHARACTER_FIELDS, 'role']);
  if (!fields.ok) return fields;
  const role = oneOf('role', ROLES, fields.value.role);
  if (!role.ok) return role;
  const character = parseCharacter(fields.value, at(DEFAULT_LOOKS, index), rules.crewStep);
  if (!character.ok) return character;
  const { route, ...look } = character.value;
  return succeed({ ...look, role: role.value, route });
}

function parseImpostor(raw: unknown, rules: Rules): Result<Look & Walker> {
  const fields = fieldsOf(raw, CHARACTER_FIELDS);
  if (!fields.ok) return fields;
  return parseCharacter(fields.value, at(DEFAULT_LOOKS, CREW_SIZE), rules.impostorStep);
}

/** Which character an error is about. The impostor's index comes after the crew's. */
function whoIs(index: number, raw: unknown): Message {
  const parsed = parseName((raw as Fields | null | undefined)?.name);
  const name = parsed.ok && quote(parsed.value);
  if (index === CREW_SIZE) {
    return name
      ? message('impostor.namedImpostor', 'the impostor {name}', { name })
      : message('impostor.impostor', 'the impostor');
  }
  const number = index + 1;
  return name
    ? message('impostor.namedCrewmate', 'crewmate {number} {name}', { number, name })
    : message('impostor.crewmate', 'crewmate {number}', { number });
}

export function parsePlan(raw: unknown, rules: Rules): Result<Plan> {
  const fields = fieldsOf(raw, ['crew', 'impostor']);
  if (!fields.ok) return failAt(message('impostor.plan', 'the plan'), fields);
  const { crew: rawCrew, impostor: rawImpostor } = fields.value;
  if (!Array.isArray(rawCrew) || rawCrew.length !== CREW_SIZE) {
    return fail('ERR_CREW_SIZE', forPrograms(`a crew is a list of ${CREW_SIZE} crewmates`));
  }
  const crew = collect(rawCrew as unknown[], (each, index) => {
    const crewmate = parseCrewmate(each, index, rules);
    return crewmate.ok ? crewmate : failAt(whoIs(index, each), crewmate);
  });
  if (!crew.ok) return crew;
  const impostor = parseImpostor(rawImpostor, rules);
  if (!impostor.ok) return failAt(whoIs(CREW_SIZE, rawImpostor), impostor);
  return succeed({ crew: crew.value, impostor: impostor.value });
}
