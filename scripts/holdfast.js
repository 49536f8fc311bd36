import { ensureBuilt } from './lib/prepare.js';

ensureBuilt();
// In this process, so that Ctrl-C and the exit code are the command's own.
await import('../bin/holdfast.js');
