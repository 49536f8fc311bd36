export { type Feature, hasCode } from '@holdfast/contracts';
export type { Rating, Strength } from '@holdfast/passwords/strength';
export type { SyncStatus } from '@holdfast/vault-core';
export * from './errors.ts';
export * from './hooks.ts';
export type * from './platform.ts';
export * from './use-rating.ts';
