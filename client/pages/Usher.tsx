import { useEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { Match } from '../../shared/protocol/match.ts';
import { matchPath } from '../net/address.ts';
import { identity } from '../net/identity.ts';
import { clockOffset, myMatches } from '../net/my-matches.ts';
import { queuePlace } from '../net/queue.ts';
import { useStore } from '../net/store.ts';
import { playSound } from '../ui/sound.ts';
import { Countdown } from './match/Countdown.tsx';

/** Each match opens by itself once, so that a player can still walk away from it. */
const opened = new Set<string>();

const isOwed = ({ binding, phase, seats }: Match): boolean =>
  binding &&
  phase === 'preparing' &&
  seats.some((seat) => seat?.playerId === identity.get()?.id && !seat?.ready);

/** A casual series waits for a tap between its games, since the coach is worth reading. */
const opensByItself = ({ series, tournamentId }: Match): boolean =>
  tournamentId !== null || (series?.number ?? 1) === 1;

/** Takes a player to a match that the server has arranged, and reminds them of one that waits. */
export function Usher(): ReactNode {
  const [location, navigate] = useLocation();
  const mine = useStore(myMatches);
  const place = useStore(queuePlace);
  const clockOffsetMs = useStore(clockOffset);
  const owed = mine.filter(isOwed);
  const here = mine.find(({ id }) => matchPath(id) === location);
  const dueId = owed.find((match) => opensByItself(match) && !opened.has(match.id))?.id;
  const hereId = here?.id;
  // Someone who is handing this device over must not be swept into its owner's match.
  const isBusy = (here !== undefined && isOwed(here)) || /\/(claim|recover)$/.test(location);

  useEffect(() => {
    if (hereId) opened.add(hereId);
    if (!dueId || isBusy || opened.has(dueId)) return;
    opened.add(dueId);
    playSound('start');
    navigate(matchPath(dueId));
  }, [dueId, hereId, isBusy, navigate]);

  if (location.startsWith(matchPath(''))) return null;
  const [next] = owed;
  if (next) {
    return (
      <p className="summons">
        Your opponent is waiting
        {next.deadline && <Countdown deadline={next.deadline} clockOffsetMs={clockOffsetMs} />}
        <Link href={matchPath(next.id)} className="button primary">
          Go to the match
        </Link>
      </p>
    );
  }
  return (
    place &&
    location !== '/' && (
      <p className="summons">
        Looking for an opponent…
        <Link href="/" className="button">
          Back to the queue
        </Link>
      </p>
    )
  );
}
