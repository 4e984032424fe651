// The workshop's texts that name the kind of loadout.
import { select } from '@lingui/core/macro';
import type { LoadoutKind } from '../../games/game-client.ts';

export const yourLoadout = (kind: LoadoutKind): string =>
  select(kind, {
    army: 'Your army',
    deck: 'Your deck',
    fighter: 'Your fighter',
    plan: 'Your plan',
    other: 'Your bonus',
  });

export const sharedLoadout = (kind: LoadoutKind): string =>
  select(kind, {
    army: 'Shared army',
    deck: 'Shared deck',
    fighter: 'Shared fighter',
    plan: 'Shared plan',
    other: 'Shared bonus',
  });

export const shareThis = (kind: LoadoutKind): string =>
  select(kind, {
    army: 'Share this army',
    deck: 'Share this deck',
    fighter: 'Share this fighter',
    plan: 'Share this plan',
    other: 'Share this bonus',
  });

export const tryAny = (kind: LoadoutKind): string =>
  select(kind, {
    army: 'Try any army against any other.',
    deck: 'Try any deck against any other.',
    fighter: 'Try any fighter against any other.',
    plan: 'Try any plan against any other.',
    other: 'Try any bonus against any other.',
  });

export const linkToThis = (kind: LoadoutKind): string =>
  select(kind, {
    army: 'Link to this army',
    deck: 'Link to this deck',
    fighter: 'Link to this fighter',
    plan: 'Link to this plan',
    other: 'Link to this bonus',
  });

export const saveThis = (kind: LoadoutKind): string =>
  select(kind, {
    army: 'Save this army',
    deck: 'Save this deck',
    fighter: 'Save this fighter',
    plan: 'Save this plan',
    other: 'Save this bonus',
  });

export const nameOfThis = (kind: LoadoutKind): string =>
  select(kind, {
    army: 'Name of this army',
    deck: 'Name of this deck',
    fighter: 'Name of this fighter',
    plan: 'Name of this plan',
    other: 'Name of this bonus',
  });

export const nameThis = (kind: LoadoutKind): string =>
  select(kind, {
    army: 'Name this army',
    deck: 'Name this deck',
    fighter: 'Name this fighter',
    plan: 'Name this plan',
    other: 'Name this bonus',
  });

export const deleteThis = (kind: LoadoutKind): string =>
  select(kind, {
    army: 'Delete this army?',
    deck: 'Delete this deck?',
    fighter: 'Delete this fighter?',
    plan: 'Delete this plan?',
    other: 'Delete this bonus?',
  });
