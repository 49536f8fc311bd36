import { ensureBuilt } from './lib/prepare.js';

ensureBuilt();
// In this process, so that Ctrl-C and the exit code are the command's own.
await import(new URL('../packages/cli/dist/main.js', import.meta.url).href);
