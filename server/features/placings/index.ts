export { Placings } from './placings.ts';
