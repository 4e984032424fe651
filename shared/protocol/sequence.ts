import type { ErrorInfo } from '../engine/result.ts';
import { message } from '../text/message.ts';
import type { Receipt } from './match.ts';

export const STALE_INPUT_ERROR: ErrorInfo = {
  code: 'ERR_WRONG_PHASE',
  ...message('match.staleInput', 'another connection of yours has sent a later input'),
};

/** Numbers a client's live inputs above every `seq` seen so far, even from the player's other tabs. */
export class InputSequence {
  private last = 0;

  note(view: unknown): void {
    const seq = (view as Partial<Receipt> | null)?.seq;
    if (typeof seq === 'number') this.last = Math.max(this.last, seq);
  }

  next(): number {
    return ++this.last;
  }
}
