import { useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { fail, type Failure } from '../../shared/engine/result.ts';
import { MAX_PLAYER_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { register } from '../net/account.ts';
import { forgottenName, identity } from '../net/identity.ts';
import { useStore } from '../net/store.ts';
import { useAction, type Action } from '../ui/use-action.ts';

export interface PlayerGate extends Action {
  /** Null once the visitor is a player. */
  nameField: ReactNode;
}

/** Runs actions that need a player, first registering the typed name if there is none yet. */
export function usePlayerGate(): PlayerGate {
  const player = useStore(identity);
  const action = useAction();
  const input = useRef<HTMLInputElement>(null);

  const becomePlayer = async (): Promise<{ ok: true } | Failure> => {
    if (identity.get()) return { ok: true };
    const name = input.current?.value.trim();
    const registered = name ? await register(name) : fail('ERR_BAD_REQUEST', 'type a name first');
    if (!registered.ok) input.current?.focus();
    return registered;
  };

  const run: Action['run'] = (task) =>
    action.run(async () => {
      const ready = await becomePlayer();
      return ready.ok ? task() : ready;
    });

  const forgotten = forgottenName();
  const nameField = !player && (
    <>
      {forgotten !== undefined && (
        <>
          <p className="muted">This server does not know you any more. Carry on as a new player.</p>
          <Link href="/recover" className="button">
            Use a recovery code
          </Link>
        </>
      )}
      <label className="stack name-field">
        <span className="caption">Your name</span>
        <input
          key={forgotten}
          ref={input}
          className="input"
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="go"
          maxLength={MAX_PLAYER_NAME_LENGTH}
          defaultValue={forgotten}
        />
      </label>
    </>
  );
  return { ...action, run, nameField };
}
