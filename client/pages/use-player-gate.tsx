import { useRef, type ReactNode } from 'react';
import { fail, type Failure } from '../../shared/engine/result.ts';
import { MAX_PLAYER_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { register } from '../net/account.ts';
import { isBanned } from '../net/connection.ts';
import { forgottenName, identity } from '../net/identity.ts';
import { createStore, useStore } from '../net/store.ts';
import { useAction, type Action } from '../ui/use-action.ts';

const NO_NAME = 'type a name first';

/** One for all the name fields of a page. */
const typedName = createStore<string | null>(null);

export interface PlayerGate extends Action {
  /** Null once the visitor is a player. */
  nameField: ReactNode;
}

/** Runs actions that need a player, first registering the typed name if there is none yet. */
export function usePlayerGate(): PlayerGate {
  const player = useStore(identity);
  const typed = useStore(typedName) ?? forgottenName() ?? '';
  const action = useAction();
  const input = useRef<HTMLInputElement>(null);

  const becomePlayer = async (): Promise<{ ok: true } | Failure> => {
    if (identity.get()) return { ok: true };
    // A new player would replace the banned one here, whose ban may be lifted.
    if (isBanned.get())
      return fail('ERR_FORBIDDEN', 'your player is banned; reload once that is lifted');
    const name = typed.trim();
    const registered = name ? await register(name) : fail('ERR_BAD_REQUEST', NO_NAME);
    if (!registered.ok) input.current?.focus();
    return registered;
  };

  const run: Action['run'] = (task) =>
    action.run(async () => {
      const ready = await becomePlayer();
      return ready.ok ? task() : ready;
    });

  const nameField = !player && (
    <label className="stack name-field">
      <span className="caption">Your name</span>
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
    </label>
  );
  const error = action.error === NO_NAME && typed.trim() !== '' ? null : action.error;
  return { ...action, error, run, nameField };
}
