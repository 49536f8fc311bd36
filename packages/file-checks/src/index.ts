export { openChecker } from './checker.ts';
export * from './recheck.ts';
export * from './run-scan.ts';
export type { Answer, Task, Threads } from './thread.ts';
