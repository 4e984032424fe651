import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Match, OwnSeat } from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { clockOffset } from '../../net/my-matches.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Glyph } from '../../ui/Icon.tsx';
import { useAction } from '../../ui/use-action.ts';
import { ShelfButton } from '../workshop/ShelfButton.tsx';
import { Clock } from '../Clock.tsx';
import { draftOf } from './drafts.ts';
import { Leave } from './Leave.tsx';

/** Before a deadline that cannot be walked away from, what is on the screen is sent unasked. */
const LAST_CALL_MS = 3000;

interface WorkbenchProps {
  match: Match;
  own: OwnSeat;
  game: GameClient;
}

/** The game's editor, and the bar that sends its draft to the server. */
export function Workbench({ match, own, game }: WorkbenchProps): ReactNode {
  const submitting = useAction();
  const leaving = useAction();
  const clockOffsetMs = useStore(clockOffset);
  const matchId = match.id;
  const rules = match.rules.values;
  const noun = game.loadoutNoun;

  const drafts = draftOf(game, match.rules);
  // Newcomers who were paired by the server and just press Ready would otherwise always draw.
  const [starter] = useState(() =>
    match.binding ? game.randomDraft(rules) : game.firstDraft(rules),
  );
  const draft = useStore(drafts) ?? own.loadout ?? own.standby ?? starter;
  const checked = game.checkDraft(draft, rules);
  const hasSubmitted = own.loadout !== null;
  const isSaved = checked.ok && JSON.stringify(checked.value) === JSON.stringify(own.loadout);
  const refused = leaving.error ?? (isSaved ? null : submitting.error);
  const problem = checked.ok ? refused : checked.error.message;

  const submit = (): void => {
    if (!checked.ok || isSaved) return;
    submitting.run(() => request('match:submit', { matchId, loadout: checked.value }));
  };

  const sendAt =
    match.binding && !hasSubmitted && match.deadline !== null
      ? match.deadline - clockOffsetMs - LAST_CALL_MS
      : null;
  const sendAsItIs = useEffectEvent(submit);
  useEffect(() => {
    const timer = sendAt === null ? undefined : setTimeout(sendAsItIs, sendAt - Date.now());
    return () => clearTimeout(timer);
  }, [sendAt]);

  const isTieBreak = match.series !== null && match.series.number > match.series.bestOf;
  const isUnchanged = checked.ok && JSON.stringify(checked.value) === JSON.stringify(own.standby);
  const unready = !match.binding
    ? `Your ${noun} stays secret until the battle.`
    : isTieBreak && isUnchanged
      ? `This is the same ${noun} as before. Change it to break the tie.`
      : `Press Ready. If time runs out, this ${noun} is sent for you.`;
  const unsent = hasSubmitted
    ? `These changes are not sent yet. Your earlier ${noun} still counts.`
    : unready;
  return (
    <div className="stack" data-side={own.seat}>
      <game.Editor
        rules={rules}
        draft={draft}
        onChange={drafts.set}
        title={`Your ${noun}`}
        tools={<ShelfButton game={game} rules={match.rules} draft={draft} onUse={drafts.set} />}
      />
      <div className="panel submit-bar">
        <div className="submit-status">
          <ErrorText message={problem} />
          <p role="status" className={isSaved ? 'saved' : 'muted'}>
            {!problem &&
              (isSaved ? 'Saved. You may still change it until both are ready.' : unsent)}
          </p>
        </div>
        <Leave match={match} action={leaving} />
        <Clock until={match.deadline} />
        <button
          type="button"
          className={isSaved ? 'button saved' : 'button primary'}
          aria-disabled={!checked.ok || isSaved || submitting.isBusy}
          onClick={submit}
        >
          {isSaved && <Glyph name="check" />}
          {submitting.isBusy ? 'Sending…' : hasSubmitted && !isSaved ? 'Send changes' : 'Ready'}
        </button>
      </div>
    </div>
  );
}
