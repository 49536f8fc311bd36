// Builds the remotes that are named, and nothing else. With none, it builds everything.
import { ensureBuilt, ensureInstalled } from './lib/prepare.js';
import { namedRemotes } from './lib/remotes.js';
import { runAll } from './lib/run.js';

const remotes = namedRemotes(process.argv.slice(2));
if (remotes.length === 0) ensureBuilt();
else ensureInstalled();
runAll(Object.fromEntries(remotes.map((name) => [`Building ${name}`, ['pnpm', '--dir', name, 'run', 'build']])));
