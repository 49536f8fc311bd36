import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = path.join(import.meta.dirname, '../src');

function componentsInUse() {
  const files = fs.readdirSync(SOURCE, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const source = files.map((name) => fs.readFileSync(path.join(SOURCE, name), 'utf8')).join('\n');
  return [...source.matchAll(/\{([^{}]*)\} from 'antd'/g)]
    .flatMap(([, names]) => names.split(',').map((name) => name.trim().split(' ')[0]))
    .filter((name) => /^[A-Z]/.test(name) && name !== 'ConfigProvider');
}

const classOf = (name) => `ant${name === 'Button' ? '-btn' : name.replaceAll(/[A-Z]/g, '-$&').toLowerCase()}`;

test('every antd component that the package imports has its rules in the extracted CSS', () => {
  const css = execFileSync(process.execPath, [path.join(import.meta.dirname, 'antd.css.js')], { encoding: 'utf8' });
  expect(componentsInUse()).toContain('Slider');
  expect(componentsInUse().filter((name) => !css.includes(`).${classOf(name)}{`))).toEqual([]);
});
