export * from './bytes.ts';
export * from './counts.ts';
