import type { ColumnDefinitionBuilder } from 'kysely';

type Trait = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Trait = (column) => column.notNull();
export const key: Trait = (column) => column.notNull().primaryKey();
export const flag: Trait = (column) => column.notNull().defaultTo(0);
/** The row is deleted with its player. */
export const ofPlayer: Trait = (column) =>
  column.notNull().references('players.id').onDelete('cascade');
