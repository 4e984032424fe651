import { translatable } from '../../../text/message.ts';

/**
 * None says anything about the army. A stored puzzle keeps its name in English, which is also the
 * key of its translations, so a name that is reworded here shows in English on earlier days.
 */
export const DAILY_NAMES: readonly string[] = [
  translatable('The Grey Company'),
  translatable('Ambush at dawn'),
  translatable('The old mill'),
  translatable('Smugglers’ cove'),
  translatable('The crossroads'),
  translatable('A rude awakening'),
  translatable('The orchard raid'),
  translatable('Uninvited guests'),
  translatable('The broken bridge'),
  translatable('Market day'),
  translatable('The night watch'),
  translatable('Fog on the moor'),
  translatable('The tax collectors'),
  translatable('A matter of honour'),
  translatable('The lighthouse'),
  translatable('Stepping stones'),
  translatable('The wrong road'),
  translatable('Harvest home'),
  translatable('The lost patrol'),
  translatable('Thin ice'),
  translatable('The standing stones'),
  translatable('A quarrel at the inn'),
  translatable('The salt road'),
  translatable('Before the storm'),
  translatable('The border post'),
  translatable('Sheep rustlers'),
  translatable('The ruined abbey'),
  translatable('Low tide'),
  translatable('The rival captain'),
  translatable('A short cut'),
  translatable('The watchtower'),
  translatable('First frost'),
  translatable('The travelling players'),
  translatable('No way round'),
  translatable('The beacon'),
  translatable('An old grudge'),
  translatable('The king’s highway'),
  translatable('Midnight at the ford'),
  translatable('The treasure cart'),
  translatable('Bad neighbours'),
  translatable('The windmill'),
  translatable('A hill to hold'),
  translatable('The deserters'),
  translatable('Smoke on the horizon'),
  translatable('The hidden valley'),
  translatable('Late for supper'),
  translatable('The summer fair'),
  translatable('Wolves at the door'),
  translatable('The last ferry'),
  translatable('A fair fight'),
  translatable('The quarry'),
  translatable('Over the hedge'),
  translatable('The pilgrims’ way'),
  translatable('Muddy boots'),
  translatable('The empty village'),
  translatable('One more mile'),
  translatable('The stolen banner'),
  translatable('Rain at noon'),
  translatable('The north gate'),
  translatable('Hired hands'),
  translatable('The long way home'),
];

/** None is one of the default names, which the player's own units get. */
export const ENEMY_NAMES: readonly string[] = (
  'Agnes Baldric Bramble Burdock Corvin Dunstan Elspeth Fenwick Gorse Griselda Hob Hulda ' +
  'Ingram Jasper Kestrel Leofric Maud Mungo Nettle Osric Petra Quince Ragna Sorrel ' +
  'Tansy Thistle Ulric Vesna Wilmot Yorick'
).split(' ');
