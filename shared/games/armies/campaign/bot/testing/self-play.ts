import { createHash } from 'node:crypto';
import { createRng } from '../../../../../engine/rng.ts';
import { bySeat, otherSeat, swapIf } from '../../../../../engine/seat.ts';
import { Simulation } from '../../../../../engine/simulation.ts';
import { armyOf, lineupOf } from '../../../search/lineup.ts';
import { campaign } from '../../game.ts';
import { resourcesOf } from '../../market.ts';
import { STANDARD } from '../../rules.ts';
import { winsIn } from '../../state.ts';
import { marginAgainst } from '../answer.ts';
import { randomEdit } from '../edits.ts';
import { botDecision, botOpening } from '../index.ts';
import { canAfford, supplyOf } from '../supply.ts';

const NEWCOMER_EDITS = 24;

export const rngFor = (label) => createRng(seedFor(label));

const seedFor = (label) => createHash('sha256').update(label).digest('hex').slice(0, 32);

export const houseBot = (level) => ({
  open: (rules, rng) => botOpening(rules, rng, level),
  decide: (offer, rng, { rules, seat }) => botDecision(offer, rng, { rules, seat, level }),
});

/**
 * Opens with a ready-made army. In a turn it tries some single edits that it can afford, and keeps
 * those that improve the hint: the forecast against the opponent's last army.
 */
export const NEWCOMER = {
  open: houseBot('normal').open,
  decide(offer, rng, { rules, seat }) {
    const supply = supplyOf(resourcesOf(offer, seat), rules);
    const hint = marginAgainst(lineupOf(offer.armies[otherSeat(seat)], rules));
    let draft = lineupOf(offer.armies[seat], rules);
    for (let tried = 0; tried < NEWCOMER_EDITS;) {
      const edited = randomEdit(draft, supply.items, rng);
      if (!canAfford(edited, supply)) continue;
      tried += 1;
      if (hint(edited) > hint(draft)) draft = edited;
    }
    return armyOf(draft);
  },
};

/**
 * Gives up the first two battles to start the third with a full purse, and then plays like
 * `player`. Until then it spends only the gold that the purse's limit would take anyway.
 */
export function throwingTwo(player) {
  const surplus = (gold, { income, purse }) => gold + income - purse;
  return {
    open: (rules, rng) =>
      player.open({ ...rules, startGold: surplus(rules.startGold, rules) }, rng),
    decide(offer, rng, turn) {
      const { number, seat, rules } = turn;
      if (number > 2) return player.decide(offer, rng, turn);
      const gold = offer.gold.with(seat, surplus(offer.gold[seat], rules));
      // With this purse, a bot sees that none of the surplus can be saved.
      const withoutSaving = { ...rules, purse: rules.income };
      return player.decide({ ...offer, gold }, rng, { ...turn, rules: withoutSaving });
    },
  };
}

function legal(parsed, check = () => null) {
  const error = parsed.ok ? check(parsed.value) : parsed.error;
  if (error) throw new Error(`an illegal army: ${error.message}`);
  return parsed.value;
}

/** Plays one campaign in the engine, seeded by its label. Throws if an army would be refused. */
export function playCampaign(players, label, rules = STANDARD, onTick = undefined) {
  const rng = rngFor(`players of ${label}`);
  const loadouts = players.map(({ open }) => legal(campaign.parseLoadout(open(rules, rng), rules)));
  const script = { rules, loadouts, seed: seedFor(label), inputs: [] };
  const simulation = new Simulation(campaign, script);
  const decide = (seat, { offer, number }) => {
    const raw = players[seat].decide(offer, rng, { rules, seat, number });
    const army = legal(campaign.turns.parseDecision(raw, rules), (parsed) =>
      simulation.checkDecision(seat, parsed),
    );
    script.inputs.push([simulation.tick + 1, seat, army]);
    return army;
  };
  onTick?.(simulation);
  while (!simulation.outcome()) {
    const turn = simulation.turn();
    simulation.step(bySeat((seat) => (turn ? [decide(seat, turn)] : [])));
    onTick?.(simulation);
  }
  const { results } = simulation.view('all');
  return { winner: simulation.outcome().winner, results, script, ticks: simulation.tick };
}

/** Plays campaigns with the seats alternating. `firstWon` is about `first`, in either seat. */
export const playPairing = (first, second, count, label, onTick = undefined) =>
  Array.from({ length: count }, (_, index) => {
    const seatOf = swapIf(index % 2 === 1);
    const players = bySeat((seat) => [first, second][seatOf(seat)]);
    const played = playCampaign(players, `${label} ${index}`, STANDARD, onTick);
    return { ...played, firstWon: played.winner === seatOf(0) };
  });

export const shareOf = (list, test) => list.filter(test).length / list.length;

/** Whether the winner had fewer wins than the loser after some battle. */
export const isWonFromBehind = ({ winner, results }) =>
  winner !== null &&
  results.some((_, index) => {
    const wins = winsIn(results.slice(0, index + 1));
    return wins[winner] < wins[otherSeat(winner)];
  });
