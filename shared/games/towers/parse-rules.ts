import { z } from 'zod';
import type { Result } from '../../engine/result.ts';
import { message } from '../../text/message.ts';
import { schemaMessage } from '../../text/schema-message.ts';
import { validate, wholeNumber } from '../../text/validate.ts';
import { BEHAVIOURS, CARD_CODES, CARD_TYPES } from './cards.ts';
import { DECK_SIZE, EDITIONS, MAX_MANA, type Rules } from './rules.ts';
import { MAX_OVERTIME_SECONDS, MAX_SECONDS, MIN_SECONDS } from './rules.ts';

export const cardCode = z.enum(CARD_CODES);

const arms = z.strictObject({
  hp: wholeNumber(1, 100_000),
  damage: wholeNumber(0, 100_000),
  range: z.number().min(0).max(60),
  period: wholeNumber(1, 600),
});

const card = z
  .strictObject({
    code: cardCode,
    type: z.string(),
    cost: wholeNumber(1, MAX_MANA),
    ...arms.shape,
    // A longer step could pass over a cell.
    speed: z.number().min(0).max(1),
    behaviour: z.enum(BEHAVIOURS),
  })
  .refine(({ code, type }) => CARD_TYPES[code] === type, 'its type does not belong to its code');

const rules = z
  .strictObject({
    edition: z.enum(EDITIONS),
    seconds: wholeNumber(MIN_SECONDS, MAX_SECONDS),
    overtimeSeconds: wholeNumber(0, MAX_OVERTIME_SECONDS).optional(),
    startMana: wholeNumber(0, MAX_MANA),
    bans: z.array(cardCode).max(
      CARD_CODES.length - DECK_SIZE,
      schemaMessage(
        message('towers.tooManyBans', 'must leave {count} cards for a deck', {
          count: DECK_SIZE,
        }),
      ),
    ),
    cards: z
      .array(card)
      .refine(
        (cards) =>
          cards.length === CARD_CODES.length &&
          new Set(cards.map(({ code }) => code)).size === cards.length,
        `must hold each of the ${CARD_CODES.length} cards once`,
      ),
    towers: z.strictObject({ side: arms, main: arms }),
  })
  .refine(({ edition, overtimeSeconds }) => edition === 'fair' || overtimeSeconds === undefined, {
    path: ['overtimeSeconds'],
    error: 'only the fair edition has overtime',
  });

export const parseRules = (raw: unknown): Result<Rules> => validate(rules, raw);
