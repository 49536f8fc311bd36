export * from './authenticator.ts';
export * from './errors.ts';
export * from './request.ts';
export type * from './responses.ts';
