import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import type { Action, Task } from './use-action.ts';

interface ActionButtonProps {
  /** Shared by a group of buttons, which show its error in one place. */
  action: Action;
  task: Task;
  className?: string;
  children: ReactNode;
}

export function ActionButton({ action, task, className, children }: ActionButtonProps): ReactNode {
  return (
    <Button className={className} aria-disabled={action.isBusy} onClick={() => action.run(task)}>
      {children}
    </Button>
  );
}
