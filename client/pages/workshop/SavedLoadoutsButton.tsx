import { t } from '@lingui/core/macro';
import { lazy, Suspense, type ReactNode } from 'react';
import { DialogButton } from '../../ui/Dialog.tsx';
import { LoadingText } from '../../ui/Loading.tsx';
import type { SavedLoadoutsProps } from './SavedLoadouts.tsx';

const SavedLoadouts = lazy(() => import('./SavedLoadouts.tsx'));

export function SavedLoadoutsButton({ onUse, ...props }: SavedLoadoutsProps): ReactNode {
  return (
    <DialogButton label={t`Saved`} title={t`Saved loadouts`}>
      {(close) => (
        <Suspense fallback={<LoadingText />}>
          <SavedLoadouts
            {...props}
            onUse={(loadout, name) => {
              onUse(loadout, name);
              close();
            }}
          />
        </Suspense>
      )}
    </DialogButton>
  );
}
