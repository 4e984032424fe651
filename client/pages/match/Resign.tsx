import { useState, type ReactNode } from 'react';
import { request } from '../../net/request.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction } from '../../ui/use-action.ts';

export function Resign({ matchId }: { matchId: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { run, error, isBusy } = useAction();
  return (
    <>
      <button type="button" className="button quiet" onClick={() => setAsking(true)}>
        Resign
      </button>
      {isAsking && (
        <Dialog title="Resign?" onClose={() => setAsking(false)}>
          <p>The battle stops and your opponent wins.</p>
          <ErrorText message={error} />
          <button
            type="button"
            className="button primary"
            aria-disabled={isBusy}
            onClick={() => run(() => request('match:leave', { matchId }))}
          >
            Yes, resign
          </button>
        </Dialog>
      )}
    </>
  );
}
