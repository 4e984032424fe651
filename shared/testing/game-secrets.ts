// What each game hides, for the checks in `leaks.ts`. A game that is not listed must have no
// secrets, and views that do not depend on the seed.
//
// `randomFields` are the fields of a view or an offer that show the results of chance so far. A field that
// tells anything about a result to come does not belong there.
//
// Each of the `secrets` changes one hidden thing of one seat:
// - `inLoadout(loadout, { seat, lastTick, inputs })` returns a loadout that differs in a part that
//   the match has not revealed by `lastTick`, or null if it has.
// - `inState(state, seat)` returns a state that differs in it.
import { placeIn } from '../games/impostor/cycle.ts';
import { BOARD_SIZE } from '../games/impostor/grid.ts';
import { CREW_SIZE } from '../games/impostor/rules.ts';
import { CARD_CODES } from '../games/towers/cards.ts';
import { mirrored } from '../games/towers/map.ts';
import { DECK_SIZE, HAND_SIZE, MAX_MANA } from '../games/towers/rules.ts';

/** One secret for each position in a list, named as in "card 1 in the hand". */
const numbered = (count, nameOf, secretAt) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [nameOf(index + 1), secretAt(index)]),
  );

/** The same stops up to a cycle, and then a different one. */
function divertedAfter(character, cycle) {
  const walked = Array.from({ length: cycle + 1 }, (_, past) => placeIn(character.route, past));
  const next = placeIn(character.route, cycle + 1).map((value) => (value + 1) % BOARD_SIZE);
  return { ...character, route: [...walked, next] };
}

const impostor = {
  randomFields: ['boards.*.log.*.input', 'boards.*.log.*.result'],
  secrets: {
    ...numbered(
      CREW_SIZE,
      (number) => `the route of crewmate ${number}`,
      (index) => ({
        inLoadout: (plan, { lastTick }) => ({
          ...plan,
          crew: plan.crew.with(index, divertedAfter(plan.crew[index], lastTick)),
        }),
      }),
    ),
    'the route of the impostor': {
      inLoadout: (plan, { lastTick }) => ({
        ...plan,
        impostor: divertedAfter(plan.impostor, lastTick),
      }),
    },
  },
};

const cardOutside = (...cards) => CARD_CODES.find((code) => !cards.flat().includes(code));

const inSide = (change) => ({
  inState: (battle, seat) => {
    const side = battle.sides[seat];
    return { ...battle, sides: battle.sides.with(seat, { ...side, ...change(side) }) };
  },
});

const inCardOf = (pile) => (index) =>
  inSide((side) => ({ [pile]: side[pile].with(index, cardOutside(side.hand, side.reserve)) }));

/**
 * A known leak of one bit, which stored replays depend on: under fair rules, if both seats make the
 * same move in one tick, the ids of the two units tell whose cards sort first.
 */
const hasMirroredMoves = (inputs) =>
  inputs.some(([tick, seat, move]) =>
    inputs.some(
      ([otherTick, otherSeat, { card, row, column }]) =>
        otherTick === tick &&
        otherSeat !== seat &&
        String([card, row, mirrored(column)]) === String([move.card, move.row, move.column]),
    ),
  );

const inDeck = (change) => ({
  inLoadout: ({ cards }, { seat, inputs }) => {
    const played = inputs.filter(([, from]) => from === seat).map(([, , { card }]) => card);
    const changed = change(cards, played);
    return changed && !hasMirroredMoves(inputs) ? { cards: changed } : null;
  },
});

const towers = {
  randomFields: [
    ...['towers.*', 'units.*.*', 'strikes.*.*'],
    ...['sides.*.mana', 'sides.*.hand.*', 'sides.*.reserve.*'],
  ],
  secrets: {
    ...numbered(
      DECK_SIZE,
      (number) => `card ${number} in the deck`,
      (index) =>
        inDeck(
          (cards, played) =>
            !played.includes(cards[index]) && cards.with(index, cardOutside(cards)),
        ),
    ),
    'the order of the deck': inDeck((cards, played) => {
      const unplayed = cards.filter((card) => !played.includes(card));
      return cards.map((card) => (played.includes(card) ? card : unplayed.pop()));
    }),
    ...numbered(HAND_SIZE, (number) => `card ${number} in the hand`, inCardOf('hand')),
    ...numbered(
      DECK_SIZE - HAND_SIZE,
      (number) => `card ${number} in the reserve`,
      inCardOf('reserve'),
    ),
    // With it, a player could work out the generator's numbers from the cards that they draw.
    'the order of the reserve': {
      ...inSide(({ reserve }) => ({ reserve: reserve.toReversed() })),
      isHiddenFromOwner: true,
    },
    'the mana': inSide(({ mana }) => ({ mana: (mana + 1) % MAX_MANA })),
    'the last error': inSide(({ refusal }) => ({
      refusal: refusal ? null : { code: 'ERR_NO_MANA', message: 'too little mana' },
    })),
  },
};

const arena = {
  randomFields: [
    ...['cells.*.*', 'from.*.*', 'health.*', 'log.*.moves.*'],
    ...['by', 'kind', 'damage', 'braced'].map((field) => `log.*.attacks.*.${field}`),
    ...['blows', 'shots', 'hits', 'damage'].map((field) => `totals.*.${field}`),
  ],
};

const campaign = { randomFields: ['market.*'] };

export const secretsOf = ({ id }) => ({ arena, campaign, impostor, towers })[id] ?? {};
