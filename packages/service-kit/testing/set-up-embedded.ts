export { ensureTemplate as default } from './template.ts';
