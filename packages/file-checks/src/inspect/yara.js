import { Compiler } from '@virustotal/yara-x';
import { withReusedMemory } from './reused-memory.js';

/**
 * @typedef {Omit<import('@holdfast/contracts').Detection, 'inside'>} Match
 * @typedef {(bytes: Uint8Array, about: { name: string, part: string }) => Match | undefined} Matcher
 * @typedef {{ identifier: string, isPrivate: boolean, metadata: { identifier: string, value: unknown }[] }} Rule
 */

const SEVERITIES = /** @type {const} */ (['critical', 'high', 'medium', 'low']);

/** @param {Rule} rule @returns {Match} */
function toMatch({ identifier, metadata }) {
  /** @param {string} name */
  const meta = (name) => {
    const value = metadata.find((each) => each.identifier === name)?.value;
    return typeof value === 'string' && value ? value : undefined;
  };
  return {
    threatName: meta('name') ?? identifier,
    threatType: meta('type') ?? 'Matched a rule of this server',
    severity: SEVERITIES.find((each) => each === meta('severity')?.toLowerCase()) ?? 'high',
  };
}

/** @param {Match} match */
export const rankOf = ({ severity }) => SEVERITIES.indexOf(severity);

/**
 * The WebAssembly must have been loaded.
 * @param {import('@holdfast/contracts').RuleFile[]} files
 * @returns {Matcher} It gives the most severe match, and throws if the scan did not finish.
 */
export function compileRules(files) {
  const compiler = new Compiler();
  compiler.defineGlobal('file_name', '');
  compiler.defineGlobal('part', '');
  for (const [index, { name, source }] of files.entries()) {
    // A namespace each, so that one file's global rule cannot turn off another's rules.
    compiler.newNamespace(`file${index}`);
    try {
      compiler.addSource(source);
    } catch (error) {
      const [cause, place] = /** @type {Error} */ (error).message.split('\n');
      throw new Error(`${name}, line ${/:(\d+):/.exec(place ?? '')?.[1] ?? 'unknown'}: ${cause}`, { cause: error });
    }
  }
  const scanner = compiler.build().scanner();
  scanner.setMaxMatchesPerPattern(10_000);

  return (bytes, { name, part }) => {
    const result = withReusedMemory(() => {
      scanner.setGlobal('file_name', name.slice(name.lastIndexOf('/') + 1).toLowerCase());
      scanner.setGlobal('part', part);
      return /** @type {unknown} */ (scanner.scan(bytes));
    });
    const { valid, matches } = /** @type {{ valid: boolean, matches: Rule[] }} */ (result);
    if (!valid) throw new Error('YARA-X did not finish a scan');
    return matches
      .filter(({ isPrivate }) => !isPrivate)
      .map(toMatch)
      .sort((a, b) => rankOf(a) - rankOf(b))[0];
  };
}
