import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Compiler, initSync } from '@virustotal/yara-x';

/**
 * @typedef {Omit<import('@holdfast/contracts').Detection, 'inside'>} Match
 * @typedef {(bytes: Buffer, about: { name: string, part: string }) => Match | undefined} Matcher
 * @typedef {{ identifier: string, isPrivate: boolean, metadata: { identifier: string, value: unknown }[] }} Rule
 */

const WASM = 'yara_x_js_bg.wasm';
const SEVERITIES = /** @type {const} */ (['critical', 'high', 'medium', 'low']);

/** A build has its own copy, and needs no installed package. */
function readWasm() {
  const beside = new URL(WASM, import.meta.url);
  if (fs.existsSync(beside)) return fs.readFileSync(beside);
  return fs.readFileSync(path.join(createRequire(import.meta.url).resolve('@virustotal/yara-x'), '..', WASM));
}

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
 * @param {import('./added-rules.ts').RuleFile[]} files
 * @returns {Matcher} It gives the most severe match, and throws if the scan did not finish.
 */
export function compileRules(files) {
  initSync({ module: readWasm() });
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
    scanner.setGlobal('file_name', name.slice(name.lastIndexOf('/') + 1).toLowerCase());
    scanner.setGlobal('part', part);
    /** @type {unknown} */
    const result = scanner.scan(bytes);
    const { valid, matches } = /** @type {{ valid: boolean, matches: Rule[] }} */ (result);
    if (!valid) throw new Error('YARA-X did not finish a scan');
    return matches
      .filter(({ isPrivate }) => !isPrivate)
      .map(toMatch)
      .sort((a, b) => rankOf(a) - rankOf(b))[0];
  };
}
