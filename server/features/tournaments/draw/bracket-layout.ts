import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import type { Bracket } from '../../../../shared/protocol/tournament.ts';
import { knockoutRounds } from '../../../../shared/tournaments/formats.ts';
import type { EntrantId, PairingRecord, SideSource } from '../../../store/tournament-record.ts';
import { newPairing, pairingId } from './pairings.ts';

type Stage = Parameters<BracketsManager['create']['stage']>[0];

interface Slot {
  group: number;
  round: number;
  slot: number;
  /** A seed in the first round, and in the losers' bracket the slot whose loser drops in. */
  positions: BySeat<number | undefined>;
}

/**
 * brackets-manager lays out a full bracket: who meets whom, and where losers drop in. It is given
 * no results, because it cannot store a drawn match, a double forfeit or a correction.
 */
async function layOut(
  type: Stage['type'],
  size: number,
  settings: Stage['settings'],
): Promise<Slot[]> {
  const manager = new BracketsManager(new InMemoryDatabase());
  const seeding = Array.from({ length: size }, (_, index) => `seed ${index + 1}`);
  await manager.create.stage({ tournamentId: 0, name: type, type, seeding, settings });
  const { match, round } = await manager.export();
  const roundNumbers = new Map(round.map(({ id, number }) => [id, number]));
  return match.map((each) => ({
    group: Number(each.group_id),
    round: roundNumbers.get(each.round_id) ?? 0,
    slot: each.number,
    positions: [each.opponent1?.position, each.opponent2?.position],
  }));
}

const winnerFrom = (bracket: Bracket, round: number, slot: number): SideSource => ({
  winnerOf: pairingId(bracket, round, slot),
});

const loserFrom = (round: number, slot = 1): SideSource => ({
  loserOf: pairingId('main', round, slot),
});

function winnersPairing(
  bracket: Bracket,
  seeds: EntrantId[],
  { round, slot, positions }: Slot,
): PairingRecord {
  const sources = bySeat((seat): SideSource =>
    round === 1
      ? { entrant: seeds[(positions[seat] ?? 0) - 1] ?? null }
      : winnerFrom(bracket, round - 1, 2 * slot - 1 + seat),
  );
  return newPairing(bracket, round, slot, { sources });
}

/** In odd rounds the losers play each other. In even ones they meet the newly beaten. */
function losersPairing({ round, slot, positions }: Slot): PairingRecord {
  const sources = bySeat((seat) => {
    if (round === 1) return loserFrom(1, positions[seat]);
    if (round % 2 === 1) return winnerFrom('losers', round - 1, 2 * slot - 1 + seat);
    return seat === 0
      ? loserFrom(round / 2 + 1, positions[0])
      : winnerFrom('losers', round - 1, slot);
  });
  return newPairing('losers', round, slot, { sources });
}

export async function singleElimination(
  bracket: Bracket,
  seeds: EntrantId[],
): Promise<PairingRecord[]> {
  const size = 1 << knockoutRounds(seeds.length);
  const slots = await layOut('single_elimination', size, { seedOrdering: ['inner_outer'] });
  return slots.map((slot) => winnersPairing(bracket, seeds, slot));
}

export async function doubleElimination(seeds: EntrantId[]): Promise<PairingRecord[]> {
  const rounds = knockoutRounds(seeds.length);
  const winners = await singleElimination('main', seeds);
  // Two entrants need no losers' bracket: the loser goes straight to the final.
  const slots =
    rounds === 1
      ? []
      : await layOut('double_elimination', 1 << rounds, { seedOrdering: ['inner_outer'] });
  const challenger = rounds === 1 ? loserFrom(1) : winnerFrom('losers', 2 * rounds - 2, 1);
  return [
    ...winners,
    ...slots.filter(({ group }) => group === 1).map(losersPairing),
    newPairing('final', 1, 1, { sources: [winnerFrom('main', rounds, 1), challenger] }),
  ];
}

export async function roundRobin(seeds: EntrantId[]): Promise<PairingRecord[]> {
  // With an odd number of entrants, whoever meets the extra seed has a bye.
  const slots = await layOut('round_robin', seeds.length + (seeds.length % 2), { groupCount: 1 });
  return slots.map(({ round, slot, positions }) => {
    const [first, second] = bySeat((seat) => seeds[(positions[seat] ?? 0) - 1] ?? null);
    return newPairing('main', round, slot, {
      sides: first === null ? [second, first] : [first, second],
    });
  });
}
