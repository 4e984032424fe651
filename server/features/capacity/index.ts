export { Capacity, type CapacityStatus } from './capacity.ts';
export { demandOf } from './estimate.ts';
