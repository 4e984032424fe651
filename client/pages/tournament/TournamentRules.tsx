import type { ReactNode } from 'react';
import type { Criterion, Tournament } from '../../../shared/protocol/tournament.ts';
import { CRITERION_NAMES, isKnockout } from '../../../shared/tournaments/formats.ts';
import type { GameClient } from '../../games/game-client.ts';
import { findGame } from '../../games/registry.ts';
import { SHORT_NAMES } from './Standings.tsx';
import type { TournamentProps } from './TournamentLoader.tsx';
import styles from './TournamentRules.module.css';

const MEANINGS: Record<Criterion, string> = {
  points: '1 for a win and ½ for a draw',
  wins: 'matches won, without byes',
  buchholz: 'the points of everyone you met',
  headToHead: 'your points against those on the same points as you',
  sonnebornBerger: 'the points of those you beat, and half of those you drew with',
  games: 'games won, less games lost',
};

const CONTINUOUS_MEANINGS: Record<Criterion, string> = {
  ...MEANINGS,
  points:
    '2 for a win and 1 for a draw. After two wins in a row they count double, until a match is not won',
  buchholz: 'the points of everyone you played',
};

/** How the tournament runs, where its settings make that worth saying. */
function runningRules({ format, together, rated }: Tournament): string[] {
  const isContinuous = format === 'continuous';
  return [
    isContinuous &&
      'Whoever is free and online is paired again, near their score. You can enter late and take breaks, and missing a match puts you on one. A match that began before time was up counts.',
    together &&
      (isContinuous
        ? 'The battles of the knockout start after a countdown.'
        : 'The battles of a round start after a countdown.'),
    rated && 'Games between two people change their ratings.',
  ].filter((sentence) => sentence !== false);
}

/** Explains how forfeits and unplayed rounds are scored. */
function forfeitRules({ scoringVersion, format }: Tournament): string {
  if (scoringVersion === 1) return 'A forfeit counts as one game.';
  if (format === 'continuous')
    return 'A win by forfeit before any battle is never doubled, leaves a streak as it is, and scores only once against each opponent.';
  const forfeit = 'A forfeit loses every game that was still needed.';
  return format === 'swiss'
    ? `${forfeit} So does a round that you skip by withdrawing. In BH and SB, an opponent's unplayed round counts as a draw, and your own as a match against someone on at most your points.`
    : forfeit;
}

function deadlineRules({ id, loadoutKind: noun }: GameClient): string {
  const forfeit = 'If you have none, you forfeit. If neither player has, both lose.';
  return findGame(id)?.hasTurns
    ? `When the time to build runs out, the last legal opening ${noun} that you built under these rules fights. ${forfeit} Missing a later turn is no forfeit: your latest legal draft fights, or else your last ${noun}.`
    : `When time runs out, the last legal ${noun} that you built under these rules fights. ${forfeit}`;
}

const timeFormat = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

/** The published rules, and the log of what the organiser has done. */
export function TournamentRules({ tournament, game }: TournamentProps): ReactNode {
  const { format, topCut, criteria, rules, log } = tournament;
  const hasKnockout = isKnockout(format) || topCut > 0;
  return (
    <div className={styles.rules}>
      <section className="stack" aria-labelledby="how">
        <h2 id="how">How it is decided</h2>
        <ol className="muted">
          {hasKnockout && (
            <li>How far you came in the knockout. At an early end, the unbeaten come first.</li>
          )}
          {criteria.map((criterion) => (
            <li key={criterion}>
              <strong>
                {CRITERION_NAMES[criterion]} ({SHORT_NAMES[criterion]}):
              </strong>{' '}
              {(format === 'continuous' ? CONTINUOUS_MEANINGS : MEANINGS)[criterion]}
              {criterion === 'points' && format === 'swiss' && '; a bye is a win'}.
            </li>
          ))}
          <li>The higher seed.</li>
        </ol>
        {runningRules(tournament).map((text) => (
          <p key={text} className="muted">
            {text}
          </p>
        ))}
        <p className="muted">{forfeitRules(tournament)} Whoever is removed ranks last.</p>
        <p className="muted">
          {game.describeRules(rules.values)} {deadlineRules(game)}{' '}
          {hasKnockout &&
            'A drawn knockout match gets up to two extra games. After that, or if both forfeit, the higher seed advances.'}
        </p>
      </section>
      {log.length > 0 && (
        <section className="stack" aria-labelledby="log">
          <h2 id="log">The organiser's log</h2>
          <ul className="muted">
            {log.toReversed().map(({ at, text }, index) => (
              <li key={index}>
                <time>{timeFormat.format(at)}</time> {text}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
