export { openChecker } from './checker.ts';
export * from './recheck.ts';
export * from './run-scan.ts';
export type { TaskResult, Task, Threads } from './thread.ts';
