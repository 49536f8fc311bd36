#!/usr/bin/env node
await import(new URL('../packages/cli/dist/main.js', import.meta.url).href);
