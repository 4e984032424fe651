// The API gives puzzles in English. Their translations arrive with the modules that mark them.
import { t } from '@lingui/core/macro';
import { COURSE } from '../../../../shared/games/armies/puzzles/course.ts';
import { DAILY_NAMES } from '../../../../shared/games/armies/puzzles/daily-names.ts';
import type { PuzzleView } from '../../../../shared/protocol/puzzle.ts';
import { translated } from '../../../i18n/translate.ts';

const MARKED = new Set([
  ...DAILY_NAMES,
  ...COURSE.flatMap(({ chapter, name, idea, hint }) => [chapter, name, idea, hint]),
]);

/** A chapter, name, idea or hint. One from another release of the server stays as it is. */
export const puzzleText = (english: string): string =>
  MARKED.has(english) ? translated(english) : english;

/** A challenge's name was typed by its maker, so it is never translated. */
export const puzzleName = ({ kind, name }: Pick<PuzzleView, 'kind' | 'name'>): string =>
  kind === 'challenge' ? name || t`Beat this army` : puzzleText(name);
