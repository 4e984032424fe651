import { select, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Criterion, Format, Tournament } from '../../../shared/protocol/tournament.ts';
import { CRITERION_NAMES, isKnockout } from '../../../shared/tournaments/formats.ts';
import type { GameClient } from '../../games/game-client.ts';
import { findGame } from '../../games/registry.ts';
import { formatDate } from '../../i18n/format.ts';
import { messageText, translated } from '../../i18n/translate.ts';
import { SHORT_NAMES } from './Standings.tsx';
import type { TournamentProps } from './TournamentLoader.tsx';
import styles from './TournamentRules.module.css';

/** Each follows its criterion's name and a colon. */
const MEANINGS: Record<Criterion, string> = {
  points: t`1 for a win and ½ for a draw.`,
  wins: t`matches won, without byes.`,
  buchholz: t`the points of everyone you met.`,
  headToHead: t`your points against those on the same points as you.`,
  sonnebornBerger: t`the points of those you beat, and half of those you drew with.`,
  games: t`games won, less games lost.`,
};

const FORMAT_MEANINGS: Partial<Record<Format, Partial<typeof MEANINGS>>> = {
  swiss: { points: t`1 for a win and ½ for a draw; a bye is a win.` },
  continuous: {
    points: t`2 for a win and 1 for a draw. After two wins in a row they count double, until a match is not won.`,
    buchholz: t`the points of everyone you played.`,
  },
};

/** With the heading of its column, unless the name is short enough to be that. */
function criterionLabel(criterion: Criterion): string {
  const [name, short] = [translated(CRITERION_NAMES[criterion]), SHORT_NAMES[criterion]];
  return name === short ? name : `${name} (${short})`;
}

/** How the tournament runs, where its settings make that worth saying. */
function runningRules({ format, together, rated }: Tournament): string[] {
  const isContinuous = format === 'continuous';
  return [
    isContinuous &&
      t`Whoever is free and online is paired again, near their score. You can enter late and take breaks, and missing a match puts you on one. A match that began before time was up counts.`,
    together &&
      (isContinuous
        ? t`The battles of the knockout start after a countdown.`
        : t`The battles of a round start after a countdown.`),
    rated && t`Games between two people change their ratings.`,
  ].filter((sentence) => sentence !== false);
}

/** Explains how forfeits and unplayed rounds are scored. */
function forfeitRules({ scoringVersion, format }: Tournament): string {
  if (scoringVersion === 1) return t`A forfeit counts as one game.`;
  if (format === 'continuous')
    return t`A win by forfeit before any battle is never doubled, leaves a streak as it is, and scores only once against each opponent.`;
  if (format !== 'swiss') return t`A forfeit loses every game that was still needed.`;
  return t`A forfeit loses every game that was still needed. So does a round that you skip by withdrawing. In BH and SB, an opponent's unplayed round counts as a draw, and your own as a match against someone on at most your points.`;
}

function deadlineRules({ id, loadoutKind }: GameClient): string {
  const forfeit = t`If you have none, you forfeit. If neither player has, both lose.`;
  if (!findGame(id)?.hasTurns) {
    const deadline = select(loadoutKind, {
      army: 'When time runs out, the last legal army that you built under these rules fights.',
      deck: 'When time runs out, the last legal deck that you built under these rules fights.',
      fighter:
        'When time runs out, the last legal fighter that you built under these rules fights.',
      plan: 'When time runs out, the last legal plan that you built under these rules fights.',
      other:
        'When time runs out, the last legal starting bonus that you built under these rules fights.',
    });
    return `${deadline} ${forfeit}`;
  }
  const opening = select(loadoutKind, {
    army: 'When the time to build runs out, the last legal opening army that you built under these rules fights.',
    other:
      'When the time to build runs out, the last legal opening that you built under these rules counts.',
  });
  const later = select(loadoutKind, {
    army: 'Missing a later turn is no forfeit: your latest legal draft fights, or else your last army.',
    other: 'Missing a later turn is no forfeit.',
  });
  return `${opening} ${forfeit} ${later}`;
}

/** The published rules, and the log of what the organiser has done. */
export function TournamentRules({ tournament, game }: TournamentProps): ReactNode {
  const { format, topCut, criteria, rules, log } = tournament;
  const hasKnockout = isKnockout(format) || topCut > 0;
  return (
    <div className={styles.rules}>
      <section className="stack" aria-labelledby="how">
        <h2 id="how">{t`How it is decided`}</h2>
        <ol className="muted">
          {hasKnockout && (
            <li>{t`How far you came in the knockout. At an early end, the unbeaten come first.`}</li>
          )}
          {criteria.map((criterion) => (
            <li key={criterion}>
              <strong>{criterionLabel(criterion)}:</strong>{' '}
              {FORMAT_MEANINGS[format]?.[criterion] ?? MEANINGS[criterion]}
            </li>
          ))}
          <li>{t`The higher seed.`}</li>
        </ol>
        {runningRules(tournament).map((text, index) => (
          <p key={index} className="muted">
            {text}
          </p>
        ))}
        <p className="muted">
          {forfeitRules(tournament)} {t`Whoever is removed ranks last.`}
        </p>
        <p className="muted">
          {game.describeRules(rules.values)} {deadlineRules(game)}{' '}
          {hasKnockout &&
            t`A drawn knockout match gets up to two extra games. After that, or if both forfeit, the higher seed advances.`}
        </p>
      </section>
      {log.length > 0 && (
        <section className="stack" aria-labelledby="log">
          <h2 id="log">{t`The organiser's log`}</h2>
          <ul className="muted">
            {log.toReversed().map(({ at, text, key, values }, index) => (
              <li key={index}>
                <time>{formatDate(at, { timeStyle: 'short' })}</time>{' '}
                {messageText({ message: text, key, values })}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
