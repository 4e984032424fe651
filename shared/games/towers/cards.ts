import { message, type Message } from '../../text/message.ts';

/** Each card's code, and its type in the render protocol. */
export const CARD_TYPES = {
  '1': 'human_knight',
  '2': 'human_priest',
  '3': 'human_thief',
  '4': 'elf_giant',
  '5': 'elf_wisp',
  '6': 'elf_archer',
  '7': 'undead_samurai',
  '8': 'sgram',
  '9': 'elf_dancer',
  C: 'human_rifleman',
  D: 'dwarf_king',
  E: 'dwarf_mortar',
  F: 'undead_giant',
  G: 'undead_necromancer',
  H: 'undead_knight',
} as const;

export type CardCode = keyof typeof CARD_TYPES;

/** What people call each card. */
export const CARD_NAMES: Record<CardCode, Message> = {
  '1': message('card.knight', 'Knight'),
  '2': message('card.priest', 'Priest'),
  '3': message('card.thief', 'Thief'),
  '4': message('card.giant', 'Giant'),
  '5': message('card.wisp', 'Wisp'),
  '6': message('card.archer', 'Archer'),
  '7': message('card.samurai', 'Samurai'),
  '8': message('card.sgram', 'Sgram'),
  '9': message('card.dancer', 'Dancer'),
  C: message('card.rifleman', 'Rifleman'),
  D: message('card.king', 'King'),
  E: message('card.mortar', 'Mortar'),
  F: message('card.skeleton', 'Skeleton'),
  G: message('card.necromancer', 'Necromancer'),
  H: message('card.darkKnight', 'Dark knight'),
};

export const CARD_CODES = Object.keys(CARD_TYPES) as CardCode[];

export const isCardCode = (word: unknown): word is CardCode =>
  typeof word === 'string' && Object.hasOwn(CARD_TYPES, word);

export const codeOfType = (type: string): CardCode | undefined =>
  CARD_CODES.find((code) => CARD_TYPES[code] === type);

/** A healer heals one friend and an aura all in range. Siege strikes towers only. */
export const BEHAVIOURS = ['fighter', 'splash', 'siege', 'healer', 'aura', 'dancer'] as const;
export type Behaviour = (typeof BEHAVIOURS)[number];

export interface CombatStats {
  hp: number;
  /** The damage of one strike, or the HP that a healer restores. */
  damage: number;
  range: number;
  /** Ticks from one strike to the next. */
  period: number;
}

export interface Card extends CombatStats {
  code: CardCode;
  type: string;
  cost: number;
  /** Cells a tick, both axes added up. */
  speed: number;
  behaviour: Behaviour;
}

export const heals = ({ behaviour }: Card): boolean =>
  behaviour === 'healer' || behaviour === 'aura';

type Row = [
  code: CardCode,
  cost: number,
  hp: number,
  damage: number,
  range: number,
  period: number,
  speed: number,
  behaviour?: Behaviour,
];

const table = (rows: Row[]): Card[] =>
  rows.map(([code, cost, hp, damage, range, period, speed, behaviour = 'fighter']) => ({
    ...{ code, type: CARD_TYPES[code], cost },
    ...{ hp, damage, range, period, speed, behaviour },
  }));

export const STANDARD_CARDS = table([
  ['1', 5, 1500, 200, 2, 15, 0.4],
  ['2', 3, 600, 150, 5, 30, 0.2, 'healer'],
  ['3', 2, 400, 50, 3, 4, 0.4],
  ['4', 6, 3500, 250, 3, 35, 0.2],
  ['5', 1, 160, 15, 3, 5, 0.3, 'healer'],
  ['6', 4, 700, 180, 5, 10, 0.3],
  ['7', 8, 3000, 500, 4, 20, 0.2],
  ['8', 5, 2000, 1500, 2, 30, 0.1, 'siege'],
  ['9', 3, 300, 0, 0, 1, 0.2, 'dancer'],
  ['C', 7, 500, 1000, 7, 50, 0.2],
  ['D', 6, 2600, 280, 2, 20, 0.2],
  ['E', 5, 750, 450, 7, 40, 0.1, 'splash'],
  ['F', 7, 4400, 360, 2, 30, 0.1],
  ['G', 5, 800, 200, 5, 15, 0.2, 'splash'],
  ['H', 5, 1300, 350, 2, 15, 0.4],
]);

/** Tuned by self-play. Existing bots hard-code the standard costs, so only HP and damage differ. */
const FAIR_CHANGES: Partial<Record<CardCode, Pick<CombatStats, 'hp' | 'damage'>>> = {
  '1': { hp: 1550, damage: 210 },
  '2': { hp: 750, damage: 185 },
  '3': { hp: 420, damage: 53 },
  '4': { hp: 3200, damage: 230 },
  '5': { hp: 200, damage: 19 },
  '6': { hp: 560, damage: 140 },
  '7': { hp: 2000, damage: 330 },
  '8': { hp: 2500, damage: 1850 },
  C: { hp: 550, damage: 1100 },
  D: { hp: 2500, damage: 265 },
  E: { hp: 690, damage: 415 },
  F: { hp: 4300, damage: 355 },
  G: { hp: 680, damage: 170 },
  H: { hp: 1260, damage: 335 },
};

export const FAIR_CARDS = STANDARD_CARDS.map((card) => ({ ...card, ...FAIR_CHANGES[card.code] }));

export const CLASSIC_CARDS = table([
  ['1', 5, 1500, 5, 3, 1, 0.3],
  ['2', 3, 700, 5, 5, 1, 0.2, 'healer'],
  ['3', 4, 500, 15, 3, 1, 0.4],
  ['4', 7, 3500, 1, 2, 1, 0.2],
  ['5', 1, 300, 1, 4, 1, 0.3, 'aura'],
  ['6', 4, 300, 10, 5, 1, 0.3],
  ['7', 9, 2500, 10, 2, 1, 0.1],
  ['8', 5, 1500, 20, 2, 1, 0.1, 'siege'],
  ['9', 5, 1000, 0, 0, 1, 0.3, 'dancer'],
  ['C', 8, 500, 10, 7, 1, 0.2],
  ['D', 6, 2100, 7, 2, 1, 0.2],
  ['E', 6, 550, 7, 7, 1, 0.1, 'splash'],
  ['F', 7, 3600, 5, 2, 1, 0.1],
  ['G', 5, 600, 7, 5, 1, 0.2, 'splash'],
  ['H', 5, 1100, 11, 2, 1, 0.4],
]);
