// A worker's side of `checker.ts`. This folder is JavaScript, since Node 20 runs it without a build in tests.
import { inspect } from './inspect.js';
import { reasonToWithhold } from './private-files.js';
import { mayMatchBuiltInRules, BUILT_IN_RULES } from './rules.js';
import { compileRules } from './yara.js';

export { default as fetchYara } from '@virustotal/yara-x';

/** @import { TaskResult, Task } from '../thread.ts' */

/** YARA-X keeps about 200 KB of every scan, and would in the end run out. */
const MAX_SCANS_PER_THREAD = 400;

/**
 * @param {() => unknown} loadYara Loads the WebAssembly, which each platform finds in its own way.
 * @returns {(task: Task) => Promise<TaskResult>} It never rejects.
 */
export function createTaskHandler(loadYara) {
  /** @type {{ own: import('./yara.js').Matcher, all: import('./yara.js').Matcher | null } | undefined} */
  let rules;
  let scans = 0;

  /** @param {import('@holdfast/contracts').RuleFile[]} added @returns {Promise<TaskResult>} */
  async function load(added) {
    await loadYara();
    const own = { name: 'holdfast', source: BUILT_IN_RULES };
    try {
      rules = { own: compileRules([own]), all: added.length > 0 ? compileRules([own, ...added]) : null };
      return { kind: 'ready' };
    } catch (error) {
      return { kind: 'wrong-rule', message: /** @type {Error} */ (error).message };
    }
  }

  /** @param {Extract<Task, { kind: 'check' }>} file @returns {Promise<TaskResult>} */
  async function check({ path, contents, isPrivate }) {
    if (!rules) return { kind: 'failed' };
    const { own, all } = rules;
    // The server writes the added rules and hears which one matched, so it could spell out a secret with them.
    const keptBack = all && (isPrivate ? 'private' : await reasonToWithhold(contents));
    const added = keptBack === 'private' ? null : all;
    /** @type {import('./yara.js').Matcher} */
    const match = (bytes, about) => {
      if (!added && !mayMatchBuiltInRules(bytes, about.part)) return undefined;
      scans += 1;
      return (added ?? own)(bytes, about);
    };
    const found = await inspect(match, path, contents);
    const isPartial = keptBack === 'private' && found.verdict === 'clean';
    const outcome = isPartial ? /** @type {const} */ ({ verdict: 'not-scanned', reason: 'private' }) : found;
    return { kind: 'checked', outcome, mustRestart: scans >= MAX_SCANS_PER_THREAD };
  }

  return async (task) => {
    try {
      if (task.kind === 'start') return task.added ? await load(task.added) : { kind: 'ready' };
      return task.kind === 'check'
        ? await check(task)
        : { kind: 'screened', reason: await reasonToWithhold(task.contents) };
    } catch {
      // The error may quote the file.
      return { kind: 'failed' };
    }
  };
}
