import { useEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { Match, Receipt } from '../../shared/protocol/match.ts';
import { matchPath } from '../net/address.ts';
import { identity } from '../net/identity.ts';
import { myMatches } from '../net/my-matches.ts';
import { queuePlace } from '../net/queue.ts';
import { useStore } from '../net/store.ts';
import { playSound } from '../ui/sound.ts';
import { Clock } from './Clock.tsx';

/** After a reconnect the player's matches arrive one by one, and the one on screen may be last. */
const SETTLE_MS = 200;

/** Each match opens by itself once in a phase, so that a player can still walk away from it. */
const opened = new Set<string>();
const keyOf = ({ id, phase }: Match): string => `${id} ${phase}`;

const isOwed = ({ binding, phase, seats }: Match): boolean =>
  binding &&
  phase === 'preparing' &&
  seats.some((seat) => seat?.playerId === identity.get()?.id && !seat?.ready);

/** It does not wait for a player who is elsewhere. */
const needsHands = ({ phase, view }: Match): boolean =>
  phase === 'running' && Object.hasOwn(view ?? {}, 'seq' satisfies keyof Receipt);

/** A casual series waits for a tap between its games, since the coach is worth reading. */
const opensByItself = ({ series, tournamentId }: Match): boolean =>
  tournamentId !== null || (series?.number ?? 1) === 1;

/** Takes a player to a match that the server has arranged, and reminds them of one that waits. */
export function Usher(): ReactNode {
  const [location, navigate] = useLocation();
  const mine = useStore(myMatches);
  const place = useStore(queuePlace);
  const owed = mine.filter(isOwed);
  const here = mine.find(({ id }) => matchPath(id) === location);
  const fought = mine.filter(needsHands);
  const due = [...fought, ...owed.filter(opensByItself)].find((match) => !opened.has(keyOf(match)));
  const [dueId, dueKey] = due ? [due.id, keyOf(due)] : [];
  const hereKey = here && keyOf(here);
  // Someone who is handing this device over must not be swept into its owner's match.
  const isBusy =
    (here !== undefined && (isOwed(here) || needsHands(here))) ||
    /\/(claim|recover)$/.test(location);

  useEffect(() => {
    if (hereKey) opened.add(hereKey);
    if (!dueId || !dueKey || isBusy || opened.has(dueKey)) return undefined;
    const timer = setTimeout(() => {
      opened.add(dueKey);
      playSound('start');
      navigate(matchPath(dueId));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [dueId, dueKey, hereKey, isBusy, navigate]);

  if (location.startsWith(matchPath(''))) return null;
  const [next] = [...fought, ...owed];
  if (next) {
    return (
      <p className="summons">
        {needsHands(next) ? 'Your battle is under way' : 'Your opponent is waiting'}
        <Clock until={next.deadline} />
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
