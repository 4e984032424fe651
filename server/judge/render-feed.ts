import http from 'node:http';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BySeat } from '../../shared/engine/seat.ts';
import { quote } from '../../shared/text/quote.ts';
import { causeOf, codeOf, PlainError } from '../lib/plain-error.ts';
import type { Body } from './frames.ts';

export const FEED_LIMITS = {
  /** More than a match of three minutes, so that a server that is only slow misses nothing. */
  frames: 2000,
  postMs: 2000,
  /** How long to keep sending queued frames after the match ends. */
  flushMs: 3000,
};

export function readRenderUrl(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new PlainError(`--render needs a URL such as http://localhost:3001, not ${quote(text)}.`);
}

/** Posts frames to a render server in order, one at a time, without delaying the match. */
export class RenderFeed {
  private readonly waiting: string[] = [];
  private sending: Promise<void> | null = null;
  private hasWarned = false;

  constructor(
    private readonly base: URL,
    private readonly names: BySeat<string>,
    private readonly warn: (text: string) => void,
    private readonly limits = FEED_LIMITS,
  ) {}

  send(frame: Body): void {
    if (this.waiting.push(JSON.stringify(frame)) > this.limits.frames) {
      this.waiting.shift();
      this.warnOnce('it is too slow');
    }
    this.sending ??= this.sendWaiting();
  }

  async end(body: Body): Promise<void> {
    await Promise.race([this.sending, sleep(this.limits.flushMs, undefined, { ref: false })]);
    if (this.waiting.splice(0).length > 0) this.warnOnce('it is too slow');
    await this.sending;
    await this.post('game_end', JSON.stringify(body));
  }

  private async sendWaiting(): Promise<void> {
    for (let json; (json = this.waiting.shift());) await this.post('game_cmd', json);
    this.sending = null;
  }

  private post(route: string, json: string): Promise<void> {
    const url = new URL(this.base);
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/${route}`;
    url.searchParams.set('p1', this.names[0]);
    url.searchParams.set('p2', this.names[1]);
    const signal = AbortSignal.timeout(this.limits.postMs);
    const options = { method: 'POST', headers: { 'content-type': 'application/json' }, signal };
    return new Promise((resolve) => {
      (url.protocol === 'https:' ? https : http)
        .request(url, options, (response) => {
          const { statusCode = 0 } = response.resume();
          if (statusCode >= 300) this.warnOnce(`it answered with status ${statusCode}`);
        })
        .on('error', (error) => {
          if (signal.aborted) this.warnOnce('it does not answer');
          else if (codeOf(error) === 'ECONNREFUSED') this.warnOnce('nothing listens there');
          else this.warnOnce(causeOf(error).trim());
        })
        .on('close', resolve)
        .end(json);
    });
  }

  private warnOnce(cause: string): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    this.warn(
      `Warning: the render server at ${this.base.origin} did not get every frame: ${cause}. The match is not affected.`,
    );
  }
}
