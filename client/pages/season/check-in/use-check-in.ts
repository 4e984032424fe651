import { useState } from 'react';
import { useAction, type Action, type Task } from '../../../ui/use-action.ts';
import type { OwnerQuestion, Step } from './check-in.ts';

export interface CheckIn {
  action: Action;
  /** Set while the check-in waits to hear whose phone this is. */
  question: OwnerQuestion | null;
  start: (step: () => Promise<Step>) => void;
  /** Goes on with one of the question's tasks. */
  answer: (task: Task) => void;
}

/** Runs a check-in, and calls `onDone` when it has succeeded. */
export function useCheckIn(onDone: () => void | Promise<void>): CheckIn {
  const action = useAction();
  const [question, setQuestion] = useState<OwnerQuestion | null>(null);
  const start: CheckIn['start'] = (step) =>
    action.run(async () => {
      const reply = await step();
      if (reply.ok && reply.value) setQuestion(reply.value);
      else if (reply.ok) await onDone();
      return reply;
    });
  const answer: CheckIn['answer'] = (task) =>
    action.run(async () => {
      const reply = await task();
      if (reply.ok) {
        await onDone();
        setQuestion(null);
      }
      return reply;
    });
  return { action, question, start, answer };
}
