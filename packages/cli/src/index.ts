export * from './operator.ts';
export * from './run.ts';
