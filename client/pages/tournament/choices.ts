import { t } from '@lingui/core/macro';
import type { TournamentTerms } from '../../../shared/protocol/tournament.ts';
import {
  allowsTopCut,
  DEFAULT_BREAK_SECONDS,
  DEFAULT_MINUTES,
  DEFAULT_PREPARE_SECONDS,
  MAX_MINUTES,
  MAX_START_AHEAD_MS,
} from '../../../shared/tournaments/formats.ts';

/** What the form holds. It keeps the values of the fields that the chosen format hides. */
export type Choices = Omit<
  TournamentTerms,
  'game' | 'rules' | 'seeding' | 'tickMs' | 'seasonId' | 'language'
>;

export const DEFAULT_CHOICES: Choices = {
  name: '',
  format: 'continuous',
  bestOf: 1,
  rounds: null,
  minutes: DEFAULT_MINUTES,
  topCut: 0,
  prepareSeconds: DEFAULT_PREPARE_SECONDS,
  breakSeconds: DEFAULT_BREAK_SECONDS,
  private: false,
  together: true,
  rated: false,
  startsAt: null,
};

/** A continuous event has rounds only in its top cut. */
export const hasRounds = ({ format, topCut }: Pick<Choices, 'format' | 'topCut'>): boolean =>
  format !== 'continuous' || topCut > 0;

/** For editing a tournament. What its format does not have starts at the form's default. */
export function choicesOf(terms: TournamentTerms): Choices {
  const { name, format, bestOf, rounds, topCut, prepareSeconds, breakSeconds } = terms;
  return {
    ...{ name, format, bestOf, rounds, topCut, prepareSeconds, breakSeconds },
    minutes: terms.minutes ?? DEFAULT_CHOICES.minutes,
    private: terms.private,
    together: hasRounds(terms) ? terms.together : DEFAULT_CHOICES.together,
    rated: terms.rated,
    startsAt: terms.startsAt,
  };
}

/** Leaves out what the chosen format does not have. */
export const applicable = (chosen: Choices): Choices => ({
  ...chosen,
  rounds: chosen.format === 'swiss' ? chosen.rounds : null,
  minutes: chosen.format === 'continuous' ? chosen.minutes : null,
  topCut: allowsTopCut(chosen.format) ? chosen.topCut : 0,
  together: hasRounds(chosen) && chosen.together,
});

export const lengthProblem = (minutes: number | null): string | null =>
  minutes !== null && (minutes < 1 || minutes > MAX_MINUTES)
    ? t`Choose from 1 to ${{ max: MAX_MINUTES }} minutes.`
    : null;

/** `startsAt` is NaN while its field is incomplete. */
export function startProblem(startsAt: number | null): string | null {
  const now = Date.now();
  if (startsAt === null) return null;
  if (Number.isNaN(startsAt)) return t`Give both a day and a time for the start.`;
  if (startsAt <= now) return t`That start time has already passed. Choose a later one.`;
  return startsAt > now + MAX_START_AHEAD_MS ? t`The start can be at most a year from now.` : null;
}
