/** Armies are written front first, with commas between the units. */

/** No army is known that beats it under classic rules. */
export const BEST_CLASSIC = 'wand aura, wand aura, wand aura, wand armor, wand wand';

/** The best mix found under budget rules, each army with its share in thousandths. */
export const BEST_BUDGET: readonly [share: number, army: string][] = [
  [98, 'crossbow, rock rock, rock rock, crossbow, wand armor'],
  [66, 'rock, hammer, crossbow, shield helmet, cannon'],
  [62, 'crossbow, rock, rock rock, rock rock, wand armor'],
  [62, 'crossbow, armor gloves, rock helmet, crossbow, cannon'],
  [49, 'crossbow, spear, rock rock, rock, wand armor'],
  [49, 'crossbow, spear, rock rock, crossbow, wand armor'],
  [48, 'shield helmet, hammer, rock, crossbow, cannon'],
  [44, 'helmet helmet, wand armor'],
  [44, 'helmet helmet, rock armor, crossbow, crossbow, cannon'],
  [42, 'shield helmet, spear spear, rock, crossbow, cannon'],
  [40, 'crossbow, spear, crossbow, rock rock, wand armor'],
  [38, 'rock, crossbow, armor gloves, fireball aura'],
  [33, 'helmet, crossbow, crossbow, rock, wand armor'],
  [32, 'armor helmet, hammer, slingshot, crossbow, cannon'],
  [32, 'armor helmet, hammer, crossbow, crossbow, cannon'],
  [27, 'crossbow, spear spear, armor gloves, crossbow, cannon'],
  [20, 'armor, crossbow, armor helmet, crossbow, cannon'],
  [20, 'armor, rock, armor gloves, crossbow, cannon'],
  [20, 'hammer, crossbow, armor helmet, crossbow, cannon'],
  [20, 'armor gloves, spear spear, crossbow, crossbow, cannon'],
  [19, 'armor gloves, rock, rock helmet, crossbow, cannon'],
  [16, 'spear aura, hammer, slingshot, crossbow, cannon'],
  [15, 'crossbow, rock helmet, armor helmet, crossbow, cannon'],
  [14, 'helmet, rock, crossbow, crossbow, wand armor'],
  [14, 'hammer, hammer, armor, crossbow, cannon'],
  [13, 'crossbow, spear armor, rock armor, crossbow, cannon'],
  [13, 'hammer, hammer, rock helmet, crossbow, cannon'],
  [11, 'helmet helmet, rock armor, rock, crossbow, cannon'],
  [10, 'crossbow, spear, rock, rock rock, wand armor'],
  [9, 'slingshot, hammer, shield helmet, rock, cannon'],
  [8, 'crossbow, spear rock, crossbow, crossbow, wand armor'],
  [5, 'helmet, rock, crossbow, rock, wand armor'],
  [3, 'crossbow, hammer, armor helmet, crossbow, cannon'],
  [3, 'helmet helmet, slingshot, rock armor, crossbow, cannon'],
  [1, 'rock helmet, crossbow, armor gloves, crossbow, cannon'],
  [1, 'shield helmet, rock helmet, crossbow, crossbow, cannon'],
];
