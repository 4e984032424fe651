import keyIcon from 'game-icon:key';
import { useRef, useState, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { registerGuest } from '../../net/account.ts';
import { tournamentPath } from '../../net/address.ts';
import { identity, keepGuest } from '../../net/identity.ts';
import { request } from '../../net/request.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Form } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { useHash } from '../../ui/use-hash.ts';
import { usePlayerGate } from '../use-player-gate.tsx';
import { keepKey } from './keys.ts';
import { Watched } from './Watched.tsx';

interface ClaimProps {
  tournament: Tournament;
  code: string;
  onDone: () => void;
}

/** On a borrowed phone the seat goes to a guest, so that the phone's owner keeps their own. */
function ClaimSeat({ tournament, code, onDone, name }: ClaimProps & { name: string }): ReactNode {
  const action = useAction();
  const hasGuest = useRef(false);
  const claim: Task = async () => {
    const hadPlayer = identity.get() !== null;
    const guest = hasGuest.current ? null : await registerGuest(name);
    if (guest && !guest.ok) return guest;
    hasGuest.current = true;
    const reply = await request('tournament:claim', { tournamentId: tournament.id, code });
    if (reply.ok) onDone();
    else if (guest && hadPlayer && reply.error.code !== 'ERR_UNAVAILABLE') {
      hasGuest.current = false;
      keepGuest(null);
    }
    return reply;
  };
  return (
    <Notice
      icon={keyIcon}
      title={`Play on as ${name}`}
      text="This tab takes over the seat, so keep it open; the old device loses the seat. Whoever owns this device stays signed in, in other tabs."
    >
      <ErrorText message={action.error} />
      <ActionButton action={action} task={claim} className="primary">
        Take the seat here
      </ActionButton>
    </Notice>
  );
}

function ClaimControl({ tournament, code: linked, onDone }: ClaimProps): ReactNode {
  const gate = usePlayerGate();
  const [code, setCode] = useState(linked);
  const claim: Task = async () => {
    const reply = await request('tournament:claim', { tournamentId: tournament.id, code });
    if (reply.ok) {
      keepKey(tournament.id, code.replace(/^.*#/, '').trim());
      onDone();
    }
    return reply;
  };
  return (
    <Notice
      icon={keyIcon}
      title="Organise from here"
      text={`The organiser's key gives this device control of ${tournament.name}.`}
    >
      <Form className="stack claim" onSubmit={() => gate.run(claim)}>
        {gate.nameField}
        <input
          className="input"
          aria-label="Organiser's key"
          placeholder="xxxx-xxxx-xxxx-xxxx-xxxx"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
        <ErrorText message={gate.error} />
        <button type="submit" className="button primary" aria-disabled={gate.isBusy}>
          Take control
        </button>
      </Form>
    </Notice>
  );
}

/** The code rides in the link's fragment, which no server or proxy logs. */
export default function ClaimPage({ tournamentId }: { tournamentId: string }): ReactNode {
  const [, navigate] = useLocation();
  const code = useHash();
  const seatName = useSearchParams()[0].get('name');
  const onDone = (): void => navigate(tournamentPath(tournamentId), { replace: true });
  return (
    <Watched tournamentId={tournamentId}>
      {({ tournament }) =>
        seatName ? (
          <ClaimSeat
            key={code}
            tournament={tournament}
            code={code}
            onDone={onDone}
            name={seatName}
          />
        ) : (
          <ClaimControl key={code} tournament={tournament} code={code} onDone={onDone} />
        )
      }
    </Watched>
  );
}
