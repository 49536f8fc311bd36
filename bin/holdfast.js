#!/usr/bin/env node
import { requireNode } from './require-node.js';

requireNode();
await import(new URL('../packages/cli/dist/main.js', import.meta.url).href);
