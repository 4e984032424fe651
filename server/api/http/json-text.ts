import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { codeOf } from '../../lib/plain-error.ts';

/** A reply that is JSON already, whole or in parts, because it is too large to encode in one go. */
export class JsonText {
  constructor(private readonly text: string | AsyncIterable<string>) {}

  /** If a part fails, the connection is cut, so that nobody takes half a file for the whole. */
  async sendTo(response: Response): Promise<void> {
    if (typeof this.text === 'string') response.send(this.text);
    else
      await pipeline(this.text, response).catch((error: unknown) => {
        // The client has gone.
        if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
      });
  }
}
