export { type Alert, type Feature, hasCode } from '@holdfast/contracts';
export type { Rating, Strength } from '@holdfast/passwords/strength';
export type { HealthFilter, HealthItem, LeakCheck, SyncStatus } from '@holdfast/vault-core';
export * from './errors.ts';
export * from './hooks.ts';
export type * from './platform.ts';
export * from './use-alerts.ts';
export * from './use-copy.ts';
export * from './use-rating.ts';
