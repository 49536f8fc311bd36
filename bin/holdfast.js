#!/usr/bin/env node
import { requireNode } from './require-node.js';

requireNode();
// Called from someone's npm script, paths start from that script's folder, as they do for any other program.
delete process.env.INIT_CWD;
await import(new URL('../packages/cli/dist/main.js', import.meta.url).href);
