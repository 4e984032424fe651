import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import type { ShelfProps } from './Shelf.tsx';

const Shelf = lazy(() => import('./Shelf.tsx'));

export function ShelfButton({ onUse, ...shelf }: ShelfProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Shelf
      </button>
      {isOpen && (
        <Dialog title="Your shelf" onClose={() => setOpen(false)}>
          <Suspense fallback={<p className="muted">Loading…</p>}>
            <Shelf
              {...shelf}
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
