import { request } from '../../net/request.ts';
import { isTemporary } from '../../net/retry.ts';

const RETRY_MS = 1000;

/** Sends the latest draft of one turn, one request at a time. It goes on after the page is left. */
export class TurnDraftSender {
  private unsent: unknown;
  private isSending = false;

  constructor(
    private readonly matchId: string,
    private readonly turn: number,
  ) {}

  readonly save = (draft: unknown): void => {
    this.unsent = draft;
    if (!this.isSending) void this.send();
  };

  private async send(): Promise<void> {
    const { matchId, turn } = this;
    this.isSending = true;
    while (this.unsent !== undefined) {
      const loadout = this.unsent;
      const reply = await request('draft:save', { matchId, turn, loadout });
      if (!reply.ok && isTemporary(reply.error))
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else if (this.unsent === loadout) this.unsent = undefined;
    }
    this.isSending = false;
  }
}
