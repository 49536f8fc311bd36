export * from './operator/api.ts';
export * from './server/run.ts';
