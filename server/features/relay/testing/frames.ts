import { TOWER_SITES } from '../../../../shared/games/towers/map.ts';

const hand = (...types) => types.map((name) => ({ name }));

export const knight = (changes = {}) => ({
  belong: 'p1',
  name: '0',
  type: 'human_knight',
  move: '1',
  loc_x: '14.8818',
  loc_y: '13.5182',
  status: '0',
  ...changes,
});

/** `changes` has the status of some towers, or null for those that are destroyed. */
export const buildings = (changes = {}) =>
  TOWER_SITES.flatMap(({ name }) =>
    changes[name] === null ? [] : { name, status: `${changes[name] ?? 0}` },
  );

/** As the original judge writes it, every number as text. */
export const frame = (changes = {}) => ({
  p1: 'left',
  p2: 'right',
  cmd: 'battle',
  current_minion: [],
  new_minion: [],
  buildings: buildings(),
  current_hand_p1: hand('human_knight', 'human_priest', 'human_thief', 'sgram'),
  current_hand_p2: hand('elf_dancer', 'elf_giant', 'elf_wisp', 'dwarf_king'),
  current_time: '179',
  current_mana_p1: '5',
  current_mana_p2: '7',
  ...changes,
});

export const end = (changes = {}) => ({
  p1: 'left',
  p2: 'right',
  winner: 'left',
  p1_destroy: '1',
  p2_destroy: '0',
  ...changes,
});
