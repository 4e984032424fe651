import { createHash } from 'node:crypto';
import { createRng } from '../../../engine/rng.ts';
import { bySeat, otherSeat } from '../../../engine/seat.ts';
import { outcomeOf, startBattle } from '../battle.ts';
import { botDeck } from '../bot/choose-deck.ts';
import { botDeployment, isTimeToThink } from '../bot/play.ts';
import { isFree, ZONES } from '../map.ts';
import { allowedCards, cardOf, DECK_SIZE } from '../rules.ts';
import { playTick } from '../tick.ts';
import { viewOf } from '../view.ts';

export const rngFor = (label) =>
  createRng(createHash('sha256').update(label).digest('hex').slice(0, 32));

/** A random legal deck, and at once a random affordable card on a random legal cell. */
export const RANDOM_PLAYER = {
  deck: (rules, rng) => ({
    cards: rng.shuffle(allowedCards(rules).map(({ code }) => code)).slice(0, DECK_SIZE),
  }),
  input(battle, seat, rng) {
    const { hand, mana } = battle.sides[seat];
    const affordable = hand.filter((code) => cardOf(battle.rules, code).cost <= mana);
    while (affordable.length > 0) {
      const cell = { row: rng.int(...ZONES[seat].rows), column: rng.int(...ZONES[seat].columns) };
      if (isFree(battle, cell)) return { card: rng.pick(affordable), ...cell };
    }
    return null;
  },
};

/** No view is built for a tick in which the bot would not look at it. */
export const houseBot = (level) => ({
  deck: (rules, rng) => botDeck(rules, rng, level),
  input: (battle, seat, rng) =>
    isTimeToThink(battle)
      ? botDeployment(viewOf(battle, seat), rng, { rules: battle.rules, seat, level })
      : null,
});

/** Plays one match, seeded by its label. */
export function duel(rules, players, label, onTick?) {
  const [rng, playerRng] = [rngFor(label), rngFor(`players of ${label}`)];
  const decks = players.map((player) => player.deck(rules, playerRng));
  let battle = startBattle(decks, rules);
  while (!outcomeOf(battle)) {
    const inputs = bySeat((seat) => {
      const input = players[seat].input(battle, seat, playerRng);
      return input ? [input] : [];
    });
    battle = playTick(battle, inputs, rng);
    onTick?.(battle, decks);
  }
  return { decks, ...outcomeOf(battle) };
}

/** The shares of its games that a player wins, draws and loses from one seat, and that end 0:0. */
export function record(rules, player, opponent, seat, games, seed = '') {
  const players = seat === 0 ? [player, opponent] : [opponent, player];
  const results = Array.from({ length: games }, (_, game) =>
    duel(rules, players, `game ${game}${seed}`),
  );
  const blanks = results.filter(({ scores }) => scores.every((score) => score === 0));
  return {
    won: shareOf(results, seat),
    drawn: shareOf(results, null),
    lost: shareOf(results, otherSeat(seat)),
    blank: blanks.length / games,
  };
}

/** A bot that does not choose its deck, so that only the cards differ. */
export const withRandomDeck = (level) => ({ ...houseBot(level), deck: RANDOM_PLAYER.deck });

/** Games of one player against itself. */
export function equalDuels(rules, player, games, seed = '') {
  return Array.from({ length: games }, (_, game) =>
    duel(rules, [player, player], `balance ${game}${seed}`),
  );
}

export const shareOf = (results, winner) =>
  results.filter((result) => result.winner === winner).length / results.length;

/** Over the games in which exactly one side holds the card, that side's score. A draw is half. */
export function holderScore(results, code) {
  const points = results.flatMap(({ decks, winner }) => {
    const [first, second] = decks.map(({ cards }) => cards.includes(code));
    if (first === second) return [];
    return [winner === null ? 0.5 : Number(winner === (first ? 0 : 1))];
  });
  return {
    games: points.length,
    score: points.reduce((sum, each) => sum + each, 0) / points.length,
  };
}
