// Runs the drills whose inputs have changed since they last passed, or those named, or with --all every one.
import { ensureBrowser } from './lib/browser.js';
import { digestOf, DRILLS, readPassedDigests, recordPassedDigest } from './lib/drills.js';
import { ensureBuilt } from './lib/prepare.js';
import { runStep, stop } from './lib/run.js';

const names = Object.keys(DRILLS);
const asked = process.argv.includes('--all') ? names : process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) stop(`"${unknown}" is not a drill. Name any of ${names.join(', ')}.`);

ensureBuilt();
const env = { ...ensureBrowser(), HOLDFAST_OFFLINE: '1' };
const failed = [];
for (const [name, drill] of Object.entries(DRILLS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const digest = digestOf(drill);
  if (asked.length === 0 && readPassedDigests()[name] === digest) {
    console.error(`Not run: the ${name} drill, whose inputs are as they were when it last passed.`);
  } else if (runStep(`Running the ${name} drill`, drill.command, env)) {
    recordPassedDigest(name, digest);
    console.error('Commit packages/e2e/drills/passed.json, so that CI need not run it again.');
  } else failed.push(name);
}
if (failed.length > 0) stop(`Failed drills: ${failed.join(', ')}.`);
