import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { SavedLoadoutsProps } from './SavedLoadouts.tsx';

const SavedLoadouts = lazy(() => import('./SavedLoadouts.tsx'));

export function SavedLoadoutsButton({ onUse, ...props }: SavedLoadoutsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Saved</Button>
      {isOpen && (
        <Dialog title="Saved loadouts" onClose={() => setOpen(false)}>
          <Suspense fallback={<p className="muted">Loading…</p>}>
            <SavedLoadouts
              {...props}
              onUse={(loadout, name) => {
                onUse(loadout, name);
                setOpen(false);
              }}
            />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
