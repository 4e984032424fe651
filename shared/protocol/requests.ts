import type { z } from 'zod';
import type { socketRequests } from './socket-requests.ts';

export type SocketRequests = typeof socketRequests;
export type RequestName = keyof SocketRequests;
export type RequestBody<Name extends RequestName> = z.infer<SocketRequests[Name]['body']>;
