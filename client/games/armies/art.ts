import axe from 'game-icon:battle-axe';
import barbarian from 'game-icon:barbarian';
import bowman from 'game-icon:bowman';
import armor from 'game-icon:breastplate';
import sword from 'game-icon:broadsword';
import cannon from 'game-icon:cannon';
import shield from 'game-icon:checked-shield';
import assassin from 'game-icon:cloak-dagger';
import crossbow from 'game-icon:crossbow';
import wand from 'game-icon:crystal-wand';
import dwarf from 'game-icon:dwarf-face';
import fireball from 'game-icon:fireball';
import gloves from 'game-icon:gauntlet';
import aura from 'game-icon:aura';
import helmet from 'game-icon:barbute';
import dagger from 'game-icon:plain-dagger';
import rock from 'game-icon:rock';
import slingshot from 'game-icon:slingshot';
import spartan from 'game-icon:spartan-helmet';
import spear from 'game-icon:barbed-spear';
import bag from 'game-icon:swap-bag';
import viking from 'game-icon:viking-head';
import knight from 'game-icon:visored-helm';
import warlock from 'game-icon:warlock-hood';
import hammer from 'game-icon:warhammer';
import wizard from 'game-icon:wizard-face';

/**
 * Each item's icon and figure. A unit gets the figure of whichever of its items comes first here.
 */
const ART: [item: string, icon: string, figure: string][] = [
  ['wand', wand, wizard],
  ['cannon', cannon, dwarf],
  ['fireball', fireball, warlock],
  ['axe', axe, viking],
  ['hammer', hammer, barbarian],
  ['sword', sword, knight],
  ['spear', spear, spartan],
  ['crossbow', crossbow, bowman],
  ['slingshot', slingshot, bowman],
  ['dagger', dagger, assassin],
  ['rock', rock, barbarian],
  ['armor', armor, knight],
  ['shield', shield, spartan],
  ['helmet', helmet, knight],
  ['gloves', gloves, assassin],
  ['aura', aura, warlock],
];

/** Items from a custom table get a bag icon. */
export const itemIcon = (name: string): string => ART.find(([item]) => item === name)?.[1] ?? bag;

export const figureFor = (items: string[]): string =>
  ART.find(([item]) => items.includes(item))?.[2] ?? spartan;
