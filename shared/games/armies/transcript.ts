import { at } from '../../engine/at.ts';
import { SEATS } from '../../engine/seat.ts';
import { countCharacters } from '../../text/characters.ts';
import type { Army } from './army.ts';
import { formation, outcomeOf, playRound, startBattle } from './battle.ts';
import type { Attack, Battle, Fighter } from './battle.ts';
import { FULL_HP, type Rules } from './rules.ts';

const LABEL_WIDTH = 21;

const unitListing = ({ index, name, items }: Fighter): string[] => [
  `    Unit: ${index}`,
  `    Name: ${name}`,
  `    HP: ${FULL_HP}`,
  ...items.map((item, slot) => {
    const stats = [item.name, item.att, item.def, item.slots, item.range, item.radius];
    return `    Item ${slot + 1}: ${stats.join(',')}`;
  }),
  '',
];

const healthLines = (battle: Battle): string[] =>
  SEATS.map((side) => {
    const units = formation(battle, side).map(
      ({ name, index }) => `${name},${at(battle.hp[side], index)} `,
    );
    return `${side + 1}: ${units.join('')}`;
  });

function attackLine({ side, attacker, slot, hits }: Attack): string {
  const label = `${side + 1},${attacker.name},${at(attacker.items, slot).name}:`;
  // An accent typed apart from its letter takes no column.
  const padding = ' '.repeat(Math.max(0, LABEL_WIDTH - countCharacters(label.normalize('NFC'))));
  return label + padding + hits.map(({ target, damage }) => `[${target.name},${damage}] `).join('');
}

/** Graders compare this byte for byte, trailing spaces included. */
export function writeTranscript(armies: Army[], rules: Rules, maxRounds = Infinity): string {
  let battle = startBattle(armies, rules);
  const { fighters } = battle;
  const lines = SEATS.flatMap((side) => [
    `Army ${side + 1}`,
    ...fighters[side].flatMap(unitListing),
  ]);
  if (maxRounds === 0) return lines.join('\n');

  for (let round = 1; round <= maxRounds && !outcomeOf(battle); round++) {
    lines.push(`Round ${round}`, ...healthLines(battle));
    battle = playRound(battle);
    lines.push(...battle.attacks.map(attackLine), ...healthLines(battle), '');
  }
  const outcome = outcomeOf(battle);
  if (outcome) lines.push(outcome.winner === null ? 'NO WINNER' : `WINNER: ${outcome.winner + 1}`);
  return lines.join('\n') + '\n';
}
