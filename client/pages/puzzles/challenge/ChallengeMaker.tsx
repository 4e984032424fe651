import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { puzzlePath, PUZZLES_PATH } from '../../../net/address.ts';
import { identity } from '../../../net/identity.ts';
import { useStore } from '../../../net/store.ts';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Form } from '../../../ui/Form.tsx';
import { ShareLink } from '../../ShareLink.tsx';
import { useChallenge, type ChallengeSource, type ChallengeState } from './use-challenge.ts';
import styles from './ChallengeMaker.module.css';

export interface ChallengeMakerProps extends ChallengeSource {
  /** Opens the puzzle, instead of showing its link. */
  opensAtOnce?: boolean;
}

interface StatusProps extends Pick<ChallengeMakerProps, 'opensAtOnce'> {
  challenge: ChallengeState;
}

function ChallengeLink({ path }: { path: string }): ReactNode {
  return (
    <div className={clsx('stack', styles.link)}>
      <ShareLink path={path} label={t`Link to this challenge`}>
        <p className="muted" role="status">
          {t`Who can beat it for the least gold? Whoever has the link sees this army, and its name if it has one.`}
        </p>
      </ShareLink>
      <Link href={path} className="button">
        {t`Play it now`}
      </Link>
    </div>
  );
}

function Unbeaten(): ReactNode {
  return (
    <>
      <p role="alert">
        {t`No army is known to beat this one, so it cannot be a puzzle. The course has many that can be beaten.`}
      </p>
      <Link href={PUZZLES_PATH} className="button primary">
        {t`Go to the puzzles`}
      </Link>
    </>
  );
}

/** Navigates by rendering, so a search that ends after the dialog has closed leads nowhere. */
function Status({ challenge, opensAtOnce }: StatusProps): ReactNode {
  const { puzzleId, isUnbeaten, isBusy, error, nameField, make } = challenge;
  const hasName = useStore(identity) !== null;
  if (puzzleId !== undefined) {
    const path = puzzlePath(puzzleId);
    return opensAtOnce ? <Redirect to={path} /> : <ChallengeLink path={path} />;
  }
  if (isUnbeaten) return <Unbeaten />;
  if (hasName && !error) {
    return (
      <p role="status" className={styles.searching}>
        {t`Looking for a market that can beat it…`}
      </p>
    );
  }
  return (
    <Form onSubmit={make}>
      {!hasName && <p className="muted">{t`You need a name to make a puzzle of this army.`}</p>}
      {nameField}
      <ErrorText message={error} />
      <Button type="submit" className="primary" aria-disabled={isBusy}>
        {hasName ? t`Try again` : t`Make the puzzle`}
      </Button>
    </Form>
  );
}

/** The content of the dialog: the enemy, and how far its challenge has come. */
export default function ChallengeMaker({ opensAtOnce, ...source }: ChallengeMakerProps): ReactNode {
  const { game, rules } = source;
  const challenge = useChallenge(source);
  return (
    <>
      <div className={styles.enemy}>
        {challenge.loadout !== undefined && (
          <game.Thumbnail loadout={challenge.loadout} rules={rules} side={1} />
        )}
      </div>
      <Status challenge={challenge} opensAtOnce={opensAtOnce} />
    </>
  );
}
