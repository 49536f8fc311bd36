import fs from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import { buildSchema, RESERVED_PATH_SEGMENTS } from '@holdfast/contracts';
import globals from 'globals';
import { productRoot } from '../../product-root.ts';
import { UsageError } from '../../shared/usage-error.ts';

function bundledBuilds() {
  return fs
    .readdirSync(productRoot)
    .map((name) => path.join(productRoot, name, 'dist/remote.json'))
    .filter((file) => fs.existsSync(file))
    .map((file) => buildSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8'))));
}

/** A remote's entry declares a global variable with its name, which the page must not have already. */
function canBeGlobal(name: string): boolean {
  const variable = name.replaceAll('-', '_');
  if ([globals.browser, globals.builtin, { shell: true, root: true, chrome: true }].some((taken) => variable in taken))
    return false;
  try {
    // Parsed, and never run.
    new Script(`'use strict'; var ${variable};`);
    return true;
  } catch {
    return false;
  }
}

/** The address and title of a new remote's page: `mf-team-wiki` has `/team-wiki` and "Team Wiki". */
export function namesFor(name: string) {
  const builds = bundledBuilds();
  if (builds.some((build) => build.name === name))
    throw new UsageError(`${name} is one of Holdfast’s own remotes, and a release would replace it. Use another name.`);
  if (!canBeGlobal(name)) throw new UsageError(`Browsers or the shell already use the name ${name}. Use mf-${name}.`);

  const pages = builds.flatMap(({ routes, publicPages = [] }) => [...routes, ...publicPages]);
  const taken = [...RESERVED_PATH_SEGMENTS, ...pages.map((page) => page.path.split('/')[1])];
  const words = name
    .replace(/^mf-(?=.*[^-])/, '')
    .split('-')
    .filter(Boolean);
  const section = words.join('-');
  return {
    name,
    path: taken.includes(section) ? `/mf-${section}` : `/${section}`,
    title: words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' '),
  };
}
