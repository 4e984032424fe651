import { t } from '@lingui/core/macro';
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import type { ErrorResult } from '../../shared/engine/result.ts';
import { MAX_PLAYER_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { asSentence, pageError } from '../i18n/translate.ts';
import { isBanned } from '../net/connection.ts';
import { identity, rejectedPlayer } from '../net/identity.ts';
import { register } from '../net/sign-in.ts';
import { createStore, useStore } from '../net/store.ts';
import { Field } from '../ui/Field.tsx';
import { useAction, type Action } from '../ui/use-action.ts';

const SignedOutDialog = lazy(async () => ({
  default: (await import('./players/SignedOutDialog.tsx')).SignedOutDialog,
}));

// Worded as an action will hold them, so that they can be recognised there.
export const NO_NAME = asSentence(t`Type a name first.`);
export const BANNED = asSentence(
  t`Your player is banned; you can play again as soon as that is lifted.`,
);

/** Shared by all the name fields of a page. */
const typedName = createStore('');

/** The visitor has chosen a new player over the one who was signed out here. */
const wantsNewPlayer = createStore(false);
identity.subscribe(() => {
  if (identity.get()) wantsNewPlayer.set(false);
});

export interface PlayerGate extends Action {
  /** Asks a visitor for a name, or a signed-out player how to go on. Empty when signed in. */
  nameField: ReactNode;
}

/** Runs actions that need a player, first registering the typed name if there is none yet. */
export function usePlayerGate(): PlayerGate {
  const player = useStore(identity);
  const typed = useStore(typedName);
  const [banned, wantsNew] = [useStore(isBanned), useStore(wantsNewPlayer)];
  const signedOut = banned || wantsNew ? null : rejectedPlayer();
  const [isAsking, setAsking] = useState(false);
  const action = useAction();
  const input = useRef<HTMLInputElement>(null);

  const ensurePlayer = async (): Promise<{ ok: true } | ErrorResult> => {
    if (identity.get()) return { ok: true };
    // A new player would replace the banned one here, whose ban may be lifted.
    if (banned) return pageError('ERR_FORBIDDEN', BANNED);
    const name = typed.trim();
    const registered = name ? await register(name) : pageError('ERR_BAD_REQUEST', NO_NAME);
    if (!registered.ok) input.current?.focus();
    return registered;
  };

  const run: Action['run'] = (task) => {
    setAsking(signedOut !== null);
    if (signedOut) return;
    action.run(async () => {
      const ready = await ensurePlayer();
      return ready.ok ? task() : ready;
    });
  };

  const question = signedOut && isAsking && (
    <Suspense>
      <SignedOutDialog
        name={signedOut.name}
        onStartAfresh={() => wantsNewPlayer.set(true)}
        onClose={() => setAsking(false)}
      />
    </Suspense>
  );
  const field = !player && !banned && (
    <Field label={t`Your name`}>
      <input
        ref={input}
        className="input"
        dir="auto"
        autoComplete="nickname"
        enterKeyHint="go"
        maxLength={MAX_PLAYER_NAME_LENGTH}
        value={typed}
        onChange={({ target }) => typedName.set(target.value)}
      />
    </Field>
  );
  const isOutdated =
    (action.error === NO_NAME && typed.trim() !== '') || (action.error === BANNED && !banned);
  return {
    ...action,
    error: isOutdated ? null : action.error,
    run,
    nameField: signedOut ? question : field,
  };
}
