import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { validate } from '../../text/validate.ts';
import type { Deployment } from './deploy.ts';
import { cardCode } from './parse-rules.ts';

/** A cell off the map is well formed: it is for the rules to refuse, as outside the zone. */
const deployment = z.strictObject({ card: cardCode, row: z.int32(), column: z.int32() });

export const parseDeployment = (raw: unknown): Result<Deployment> => validate(deployment, raw);
