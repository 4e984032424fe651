import type { ColumnDefinitionBuilder } from 'kysely';

type ColumnOptions = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: ColumnOptions = (column) => column.notNull();
export const key: ColumnOptions = (column) => column.notNull().primaryKey();
export const flag: ColumnOptions = (column) => column.notNull().defaultTo(0);
/** The row is deleted with its player. */
export const ofPlayer: ColumnOptions = (column) =>
  column.notNull().references('players.id').onDelete('cascade');
