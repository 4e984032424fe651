import type { ErrorInfo, ErrorResult } from '../../../shared/engine/result.ts';
import { isTemporary } from '../../net/retry.ts';

/** The pause between two sends, which keeps the fastest editing far below the rate limit. */
const GAP_MS = 200;
const RETRY_MS = 1000;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Sends the latest draft or decision of one turn. It makes one request at a time, so that a retry
 * never overtakes a newer value, and it goes on after the page is left.
 */
export class TurnDraftSender {
  private latest: unknown;
  private sending: Promise<ErrorInfo | null> | null = null;

  constructor(private readonly request: (draft: unknown) => Promise<{ ok: true } | ErrorResult>) {}

  /** Resolves to null once this draft or a later one is stored, or to the reason why it is not. */
  readonly send = (draft: unknown): Promise<ErrorInfo | null> => {
    this.latest = draft;
    return (this.sending ??= this.sendUntilStored());
  };

  private async sendUntilStored(): Promise<ErrorInfo | null> {
    for (;;) {
      const draft = this.latest;
      const reply = await this.request(draft);
      const mustRetry = !reply.ok && isTemporary(reply.error);
      await wait(mustRetry ? RETRY_MS : GAP_MS);
      if (!mustRetry && this.latest === draft) {
        this.sending = null;
        return reply.ok ? null : reply.error;
      }
    }
  }
}
