import { at } from '../../engine/at.ts';
import type { BotLevel } from '../../engine/game.ts';
import type { Rng } from '../../engine/rng.ts';
import { BUILDS, withRandomName } from './builds.ts';
import { fight } from './fight.ts';
import type { Loadout } from './loadout.ts';
import type { Rules } from './rules.ts';

/** Per build and elimination stage. Counted in rounds, so custom rules cannot slow the bot. */
const TRIAL_ROUNDS = 300;
const CANDIDATES = { easy: 32, normal: 1, hard: 32 } satisfies Record<BotLevel, number>;

interface Candidate {
  build: Loadout;
  /** Wins minus losses. */
  lead: number;
  fights: number;
}

function playTrials({ build, lead, fights }: Candidate, rules: Rules, rng: Rng): Candidate {
  const after = { build, lead, fights };
  for (let played = 0; played < TRIAL_ROUNDS; after.fights += 1) {
    const { outcome, rounds } = fight([build, rng.pick(BUILDS[rules.edition])], rules, rng);
    if (outcome.winner !== null) after.lead += outcome.winner === 0 ? 1 : -1;
    played += rounds;
  }
  return after;
}

/** Tries random builds, dropping half at each stage. Hard keeps the best, easy the worst. */
export function botLoadout(rules: Rules, rng: Rng, level: BotLevel): Loadout {
  const fitness = ({ lead, fights }: Candidate): number =>
    (level === 'easy' ? -lead : lead) / fights;
  let remaining = rng
    .shuffle(BUILDS[rules.edition])
    .slice(0, CANDIDATES[level])
    .map((build) => ({ build, lead: 0, fights: 0 }));
  while (remaining.length > 1) {
    remaining = remaining
      .map((candidate) => playTrials(candidate, rules, rng))
      .sort((a, b) => fitness(b) - fitness(a))
      .slice(0, Math.ceil(remaining.length / 2));
  }
  return withRandomName(at(remaining, 0).build, rng);
}
