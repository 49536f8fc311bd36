export * from './catalogue.ts';
export * from './errors.ts';
export * from './flat-json.ts';
export { writeItemsJson } from './holdfast/items-json.ts';
export * from './read.ts';
export type * from './types.ts';
export * from './write.ts';
