import type { z } from 'zod';
import type { ErrorResult } from '../engine/result.ts';
import type { RequestBody, RequestName, SocketRequests } from './requests.ts';
import type { serverEvents } from './server-events.ts';

/** The fields of each request's successful reply, beside `ok`. */
export type Answers = { [Name in RequestName]: z.infer<SocketRequests[Name]['reply']> };

export type Reply<Name extends RequestName> = ({ ok: true } & Answers[Name]) | ErrorResult;

export type ClientEvents = {
  [Name in RequestName]: (body: RequestBody<Name>, reply: (reply: Reply<Name>) => void) => void;
};

type Events = typeof serverEvents;

export type ServerEvents = {
  [Name in keyof Events]: (...args: z.infer<Events[Name]['args']>) => void;
};
