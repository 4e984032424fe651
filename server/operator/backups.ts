// The commands' way to the store.
export { backUp, restore } from '../store/backup.ts';
