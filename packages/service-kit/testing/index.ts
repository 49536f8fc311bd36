export * from './backing.ts';
export * from './depth.ts';
export * from './nats.ts';
export * from './postgres.ts';
export * from './processes.ts';
export * from './statements.ts';
export * from './template.ts';
