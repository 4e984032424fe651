import { select, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { isPractice, type Match, type OwnSeat } from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { errorText } from '../../i18n/translate.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Glyph } from '../../ui/Icon.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useLagged } from '../../ui/use-lagged.ts';
import { SavedLoadoutsButton } from '../workshop/SavedLoadoutsButton.tsx';
import { Clock } from '../Clock.tsx';
import { pairsContinuously } from '../tournament/progress.ts';
import { borrowedDraft, draftOf } from './drafts.ts';
import { Leave } from './Leave.tsx';
import { loadoutAtDeadline, isOnServer, seatStatus, submitDeadline } from './seat-status.ts';
import { StartNotice } from './StartNotice.tsx';
import styles from './LoadoutEditor.module.css';

/** A draft on its way to the server for less than this is not worth a warning. */
const IN_TRANSIT_MS = 1500;

interface LoadoutEditorProps {
  match: Match;
  own: OwnSeat;
  game: GameClient;
}

/** Newcomers whom the server pairs start from random drafts, or they would all play the same one. */
function startingDraft(game: GameClient, { rules }: Match, isPaired: boolean): unknown {
  const borrowed = borrowedDraft(game, rules);
  return borrowed ?? (isPaired ? game.randomDraft(rules.values) : game.firstDraft(rules.values));
}

/** The game's editor, and the bar that submits its draft. */
export function LoadoutEditor({ match, own, game }: LoadoutEditorProps): ReactNode {
  const submitting = useAction();
  const leaving = useAction();
  const matchId = match.id;
  const rules = match.rules.values;
  const kind = game.loadoutKind;

  const drafts = draftOf(game, match.rules);
  const tournaments = useStore(myTournaments);
  const isEntrant = tournaments.length > 0;
  const isContinuous = tournaments.some(
    (each) => each.id === match.tournamentId && pairsContinuously(each),
  );
  const isCasualPractice = isPractice(match) && !isEntrant;
  const [starter] = useState(() =>
    startingDraft(game, match, isPractice(match) ? isEntrant : match.binding),
  );
  const stored = useStore(drafts);
  const draft = stored ?? loadoutAtDeadline(own) ?? starter;
  // Whatever is on the screen becomes the draft, and so reaches the server. The unchanged default
  // of a casual practice does not, since every newcomer would bring it to their first real match.
  useEffect(() => {
    if (stored === null && !isCasualPractice) drafts.set(draft);
  }, [drafts, stored, draft, isCasualPractice]);

  const checked = game.checkDraft(draft, rules);
  const hasSubmitted = own.loadout !== null;
  const isConfirmed = isOnServer(checked, own);
  const isOverdue = useLagged(checked.ok && !isConfirmed, IN_TRANSIT_MS);
  const isSynced = isConfirmed || (checked.ok && !hasSubmitted && !isOverdue);
  const isSaved = hasSubmitted && isConfirmed;
  const requestError = leaving.error ?? (isSaved ? null : submitting.error);
  const problem = checked.ok ? requestError : errorText(checked.error);

  const submit = (): void => {
    if (!checked.ok || isSaved) return;
    submitting.run(() => request('match:submit', { matchId, loadout: checked.value }));
  };

  return (
    <div className="stack" data-side={own.seat}>
      <game.Editor
        rules={rules}
        draft={draft}
        onChange={drafts.set}
        side={own.seat}
        title={select(kind, {
          army: 'Your army',
          deck: 'Your deck',
          fighter: 'Your fighter',
          plan: 'Your plan',
          other: 'Your starting bonus',
        })}
        tools={
          <SavedLoadoutsButton game={game} rules={match.rules} draft={draft} onUse={drafts.set} />
        }
      />
      <div className={clsx('panel', styles.submitBar)} data-part="submit-bar">
        <div className={styles.status}>
          <StartNotice match={match} />
          <ErrorText message={problem} />
          <p role="status" className={isSaved ? 'good' : 'muted'}>
            {seatStatus({ match, own, kind, isLegal: checked.ok, isSynced, isContinuous })}
          </p>
        </div>
        <Leave match={match} action={leaving} />
        <Clock until={submitDeadline(match)} />
        <Button
          className={isSaved ? styles.saved : 'primary'}
          aria-disabled={!checked.ok || isSaved || submitting.isBusy}
          onClick={submit}
        >
          {isSaved && <Glyph name="check" />}
          {submitting.isBusy ? t`Sending…` : hasSubmitted && !isSaved ? t`Send changes` : t`Ready`}
        </Button>
      </div>
    </div>
  );
}
