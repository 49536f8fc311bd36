export * from './accounts.ts';
export * from './address-check.ts';
export { LOGIN_CHECKS } from './login-checks.ts';
export * from './logins.ts';
export * from './migrations/0001-scans.ts';
export * from './scans.ts';
export type * from './tables.ts';
export { databaseTime, waitUntil } from './time.ts';
export type * from './types.ts';
