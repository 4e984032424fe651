import { at } from '../../engine/at.ts';
import {
  collect,
  fail,
  failAt,
  succeed,
  type ErrorResult,
  type Result,
} from '../../engine/result.ts';
import { forPrograms, message, type Message } from '../../text/message.ts';
import { quote } from '../../text/quote.ts';
import { checkUnit, isUnitCount, wrongUnitCount, type Army } from './army.ts';
import { MAX_UNITS, type Rules } from './rules.ts';
import { countItemLike, looksLikeUnit, readLines, type Line } from './text-lines.ts';

const MAX_TEXT_LENGTH = 32_000;

type CountLine = Extract<Line, { kind: 'count' }>;
type WordsLine = Extract<Line, { kind: 'words' }>;

/** A count and the lines under it. */
interface Section {
  head: CountLine;
  lines: WordsLine[];
  comments: Line[];
}

export interface ArmyText {
  armies: Army[];
  /** A note for each line that was skipped as a title, so that none is dropped silently. */
  notes: Message[];
}

export const writeArmyText = ({ units }: Army): string =>
  [units.length, ...units.map(({ name, items }) => [name, ...items].join(' '))].join('\n') + '\n';

const placeOf = ({ number }: Line): Message => message('armies.line', 'line {number}', { number });

const wrongCount = (line: Line, cause: Message): ErrorResult =>
  failAt(placeOf(line), fail('ERR_UNIT_COUNT', cause));

function splitAtCounts(lines: Line[]): { above: WordsLine[]; sections: Section[] } {
  const above: WordsLine[] = [];
  const sections: Section[] = [];
  for (const line of lines) {
    if (line.kind === 'count') sections.push({ head: line, lines: [], comments: [] });
    else if (line.kind === 'comment') sections.at(-1)?.comments.push(line);
    else (sections.at(-1)?.lines ?? above).push(line);
  }
  return { above, sections };
}

function readUnits(lines: WordsLine[], rules: Rules): Result<Army> {
  const units = collect(lines, (line) => {
    const unit = checkUnit(line.unit, rules);
    return unit.ok ? unit : failAt(placeOf(line), unit);
  });
  return units.ok ? succeed({ units: units.value }) : units;
}

/** Without a count to check against, a unit such as `#2 swrod` must not be read as a comment. */
function readUncounted(all: Line[], rules: Rules): Result<ArmyText> {
  const lines = all.flatMap((line): WordsLine | [] => {
    if (line.kind === 'words') return line;
    return line.kind === 'comment' && line.mistypedUnit
      ? { ...line, kind: 'words', unit: line.mistypedUnit }
      : [];
  });
  const army = readUnits(lines.slice(0, MAX_UNITS), rules);
  if (!army.ok) {
    const mayBeTitle = lines.length > 1 && countItemLike(at(lines, 0).unit, rules) === 0;
    const { code, ...cause } = army.error;
    return mayBeTitle
      ? fail(
          code,
          message('armies.mayBeTitle', '{cause} (a title needs a count line below it)', { cause }),
        )
      : army;
  }
  const extra = lines[MAX_UNITS];
  if (extra)
    return wrongCount(
      extra,
      message('armies.extraUnit', 'an army has at most {max} units; remove this one', {
        max: MAX_UNITS,
      }),
    );
  return succeed({ armies: [army.value], notes: [] });
}

function tooFewUnits({ head: { count }, lines, comments: [comment] }: Section): Message {
  const found = lines.length;
  if (!comment) {
    return found === 1
      ? message('armies.oneFollows', 'the count is {count}, but 1 unit follows; make them agree', {
          count,
        })
      : message(
          'armies.fewFollow',
          'the count is {count}, but {found} units follow; make them agree',
          { count, found },
        );
  }
  const line = comment.number;
  return found === 1
    ? message(
        'armies.oneAndComment',
        'the count is {count}, but 1 unit follows (line {line} reads as a comment); make them agree',
        { count, line },
      )
    : message(
        'armies.fewAndComment',
        'the count is {count}, but {found} units follow (line {line} reads as a comment); make them agree',
        { count, found, line },
      );
}

/** `mayEndInTitle`: another army follows, so lines beyond the count may be its title. */
function readSection(section: Section, mayEndInTitle: boolean, rules: Rules): Result<Army> {
  const { head, lines } = section;
  if (!isUnitCount(head.count)) {
    return wrongCount(head, wrongUnitCount(quote(head.text)));
  }
  const army = readUnits(lines.slice(0, head.count), rules);
  if (!army.ok) return army;
  if (lines.length < head.count) return wrongCount(head, tooFewUnits(section));
  const extra = lines
    .slice(head.count)
    .find(({ unit }) => !mayEndInTitle || countItemLike(unit, rules) > 0);
  if (!extra) return army;
  return wrongCount(
    extra,
    message(
      'armies.beyondCount',
      '{text} is beyond the count of {count} on line {line}; raise the count or remove the line',
      { text: quote(extra.text), count: head.count, line: head.number },
    ),
  );
}

/** Reads one army, or two in a row. Errors are found in reading order. */
export function readArmyText(text: string, wanted: 1 | 2, rules: Rules): Result<ArmyText> {
  if (text.length > MAX_TEXT_LENGTH) {
    return fail(
      'ERR_TOO_LARGE',
      message('armies.textLength', 'army text has at most {max} characters', {
        max: MAX_TEXT_LENGTH,
      }),
    );
  }
  const lines = readLines(text, rules);
  const { above, sections } = splitAtCounts(lines);
  if (above.length + sections.length === 0) {
    return fail(
      'ERR_UNIT_COUNT',
      message('armies.noArmy', 'there is no army; write a count, then a line for each unit'),
    );
  }
  if (sections.length === 0 && wanted === 1) return readUncounted(lines, rules);

  const titles = above.filter((line) => line.unit.name !== '#');
  const stray = titles.find((line) => looksLikeUnit(line.unit, rules));
  if (stray || sections.length === 0) {
    const line = stray ?? at(above, 0);
    return wrongCount(
      line,
      message(
        'armies.noCount',
        '{text} has no count above it; add one, or put {mark} before a title',
        { text: quote(line.text), mark: quote('# ') },
      ),
    );
  }

  const armies = collect(sections.slice(0, wanted), (section, index) =>
    readSection(section, index + 1 < Math.min(wanted, sections.length), rules),
  );
  if (!armies.ok) return armies;
  const surplus = sections[wanted];
  if (surplus) {
    return wrongCount(
      surplus.head,
      wanted === 1
        ? message('armies.secondCount', 'another count starts here, but only one army was expected')
        : forPrograms('another count starts here, but only two armies were expected'),
    );
  }
  if (sections.length < wanted) {
    return fail(
      'ERR_UNIT_COUNT',
      forPrograms('the second army is missing; add its count and its units'),
    );
  }
  const skipped = [...titles, ...sections.flatMap((each) => each.lines.slice(each.head.count))];
  const notes = skipped.map((line) =>
    message('armies.tookTitle', 'line {line}: took {text} for a title', {
      line: line.number,
      text: quote(line.text),
    }),
  );
  return succeed({ armies: armies.value, notes });
}
