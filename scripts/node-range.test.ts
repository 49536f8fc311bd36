import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { root } from './lib/run.js';

function runAs(version, script) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return spawnSync(process.execPath, ['--import', `data:text/javascript,${pretend}`, script, '--version'], {
    cwd: root,
    encoding: 'utf8',
  });
}

describe.each(['bin/holdfast.js', 'scripts/holdfast.js', 'scripts/check.js'])('%s', (script) => {
  it.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0'])('refuses Node %s in one line, before any work', (version) => {
    expect(runAs(version, script)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: `Holdfast needs Node 20.19 or a later 20, or 22.12 and later. This is ${version}. Install one of those.\n`,
    });
  });
});

it.each(['20.19.0', '22.12.0', '23.0.0', '24.1.0'])('runs on Node %s', (version) => {
  expect(runAs(version, 'bin/holdfast.js')).toMatchObject({ status: 0, stderr: '' });
});

it('tells package managers the same range', () => {
  const { engines } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
  expect(engines.node).toBe('^20.19.0 || >=22.12.0');
});
