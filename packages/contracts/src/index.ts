import './jitless.ts';

export * from './account.ts';
export * from './alerts.ts';
export * from './all-routes.ts';
export * from './client.ts';
export * from './errors.ts';
export * from './events.ts';
export * from './fields.ts';
export * from './health.ts';
export * from './limits.ts';
export * from './openapi.ts';
export * from './passwords.ts';
export * from './plans.ts';
export * from './registry.ts';
export * from './route.ts';
export * from './session.ts';
export * from './username.ts';
export * from './vault.ts';
