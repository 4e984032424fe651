import { at } from '../../engine/at.ts';
import {
  collect,
  fail,
  failAt,
  succeed,
  type ErrorResult,
  type Result,
} from '../../engine/result.ts';
import { quote } from '../../text/quote.ts';
import { checkUnit, isUnitCount, type Army } from './army.ts';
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
  notes: string[];
}

export const writeArmyText = ({ units }: Army): string =>
  [units.length, ...units.map(({ name, items }) => [name, ...items].join(' '))].join('\n') + '\n';

const wrongCount = (line: Line, cause: string): ErrorResult =>
  fail('ERR_UNIT_COUNT', `line ${line.number}: ${cause}`);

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
    return unit.ok ? unit : failAt(`line ${line.number}`, unit);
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
    const hint = mayBeTitle ? ' (a title needs a count line below it)' : '';
    return fail(army.error.code, army.error.message + hint);
  }
  const extra = lines[MAX_UNITS];
  if (extra) return wrongCount(extra, `an army has at most ${MAX_UNITS} units; remove this one`);
  return succeed({ armies: [army.value], notes: [] });
}

/** `mayEndInTitle`: another army follows, so lines beyond the count may be its title. */
function readSection(section: Section, mayEndInTitle: boolean, rules: Rules): Result<Army> {
  const { head, lines, comments } = section;
  if (!isUnitCount(head.count)) {
    return wrongCount(head, `an army has 1 to ${MAX_UNITS} units, not ${quote(head.text)}`);
  }
  const army = readUnits(lines.slice(0, head.count), rules);
  if (!army.ok) return army;
  if (lines.length < head.count) {
    const found = lines.length === 1 ? '1 unit follows' : `${lines.length} units follow`;
    const hint = comments[0] ? ` (line ${comments[0].number} reads as a comment)` : '';
    return wrongCount(head, `the count is ${head.count}, but ${found}${hint}; make them agree`);
  }
  const extra = lines
    .slice(head.count)
    .find(({ unit }) => !mayEndInTitle || countItemLike(unit, rules) > 0);
  if (!extra) return army;
  const cause = `${quote(extra.text)} is beyond the count of ${head.count} on line ${head.number}`;
  return wrongCount(extra, `${cause}; raise the count or remove the line`);
}

/** Reads one army, or two in a row. Errors are found in reading order. */
export function readArmyText(text: string, wanted: 1 | 2, rules: Rules): Result<ArmyText> {
  if (text.length > MAX_TEXT_LENGTH) {
    return fail('ERR_TOO_LARGE', `army text has at most ${MAX_TEXT_LENGTH} characters`);
  }
  const lines = readLines(text, rules);
  const { above, sections } = splitAtCounts(lines);
  if (above.length + sections.length === 0) {
    return fail('ERR_UNIT_COUNT', 'there is no army; write a count, then a line for each unit');
  }
  if (sections.length === 0 && wanted === 1) return readUncounted(lines, rules);

  const titles = above.filter((line) => line.unit.name !== '#');
  const stray = titles.find((line) => looksLikeUnit(line.unit, rules));
  if (stray || sections.length === 0) {
    const line = stray ?? at(above, 0);
    return wrongCount(
      line,
      `${quote(line.text)} has no count above it; add one, or put '# ' before a title`,
    );
  }

  const armies = collect(sections.slice(0, wanted), (section, index) =>
    readSection(section, index + 1 < Math.min(wanted, sections.length), rules),
  );
  if (!armies.ok) return armies;
  const surplus = sections[wanted];
  if (surplus) {
    const expected = wanted === 1 ? 'one army was' : 'two armies were';
    return wrongCount(surplus.head, `another count starts here, but only ${expected} expected`);
  }
  if (sections.length < wanted) {
    return fail('ERR_UNIT_COUNT', 'the second army is missing; add its count and its units');
  }
  const skipped = [...titles, ...sections.flatMap((each) => each.lines.slice(each.head.count))];
  const notes = skipped.map((line) => `line ${line.number}: took ${quote(line.text)} for a title`);
  return succeed({ armies: armies.value, notes });
}
