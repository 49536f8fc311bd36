import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ROOT } from '../support/stack.ts';

let top, installed;

/** The command and Node as if installed in a folder whose name means something to systemd. */
beforeAll(() => {
  top = tempFolder();
  installed = path.join(top, '100%h of my $HOME');
  for (const part of ['bin', 'package.json', 'packages/cli/package.json', 'packages/cli/dist'])
    fs.cpSync(path.join(ROOT, part), path.join(installed, part), { recursive: true });
  for (const part of ['node_modules', 'packages/cli/node_modules'])
    fs.symlinkSync(path.join(ROOT, part), path.join(installed, part));
  fs.copyFileSync(process.execPath, path.join(installed, 'node'));
});
afterAll(() => removeFolder(top));

const WAYS = [[], ['--lan'], ['start', '--lan', '--user'], ['serve', 'gateway']];

it.each(WAYS.flatMap((words) => ['a clone', 'a package'].map((install) => [words.join(' '), install])))(
  'systemd reads "holdfast service %s" from %s as it was meant',
  (words, install) => {
    const [node, root] = install === 'a clone' ? [process.execPath, ROOT] : [path.join(installed, 'node'), installed];
    const [script, dataDir] = [path.join(root, 'bin/holdfast.js'), path.join(installed, 'data')];
    const printed = spawnSync(node, [script, 'service', ...words.split(' ').filter(Boolean)], {
      env: { HOLDFAST_DATA_DIR: dataDir, HOME: installed },
      encoding: 'utf8',
    });
    expect(printed.status, printed.stderr).toBe(0);
    const unit = path.join(top, 'holdfast.service');
    fs.writeFileSync(unit, printed.stdout);

    const verify = (env) =>
      spawnSync(requireProgram('systemd-analyze', 'systemd'), ['verify', unit], { env, encoding: 'utf8' });
    expect(verify({})).toMatchObject({ status: 0, stderr: '' });
    // At this level it also prints the unit as it understood it. `$$` becomes `$` only when the command is run.
    const { stdout } = verify({ SYSTEMD_LOG_LEVEL: 'debug' });
    expect(stdout).toContain(`Environment: HOLDFAST_DATA_DIR=${dataDir}\n`);
    const understood = /Command Line: (.+)/.exec(stdout)[1].replace(/["\\]/g, '');
    const way = words.startsWith('serve') ? words : `start${words.includes('--lan') ? ' --lan' : ''}`;
    expect(understood).toBe(`${node} ${script.replaceAll('$', () => '$$')} ${way}`);
  },
);
