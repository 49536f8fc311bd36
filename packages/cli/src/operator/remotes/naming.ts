import fs from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import { buildSchema, ownersOf, RESERVED_PATH_SEGMENTS, serviceNameSchema } from '@holdfast/contracts';
import { schemaOf } from '@holdfast/service-kit';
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

const wordsOf = (name: string) =>
  name
    .replace(/^mf-(?=.*[^-])/, '')
    .split('-')
    .filter(Boolean);

/** The address and title of a new remote's page: `mf-team-wiki` has `/team-wiki` and "Team Wiki". */
export function namesFor(name: string) {
  const builds = bundledBuilds();
  if (builds.some((build) => build.name === name))
    throw new UsageError(`${name} is one of Holdfast’s own remotes, and a release would replace it. Use another name.`);
  if (!canBeGlobal(name)) throw new UsageError(`Browsers or the shell already use the name ${name}. Use mf-${name}.`);

  const pages = builds.flatMap(({ routes, publicPages = [] }) => [...routes, ...publicPages]);
  const taken = [...RESERVED_PATH_SEGMENTS, ...pages.map((page) => page.path.split('/')[1])];
  const words = wordsOf(name);
  const section = words.join('-');
  return {
    name,
    path: taken.includes(section) ? `/mf-${section}` : `/${section}`,
    title: words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' '),
  };
}

/** `mf-notes` has the service `notes`. The name keeps its `mf-` where Holdfast has that part of the API. */
export function serviceNamesFor(name: string) {
  const short = wordsOf(name).join('-');
  const service = [short, `mf-${short}`].find(
    (each) => serviceNameSchema.safeParse(each).success && each !== 'dumps' && !ownersOf([])(`/api/${each}`),
  );
  if (!service) throw new UsageError('That name is too long for a service, whose own has up to 40 characters.');
  return { service, schema: schemaOf(service) };
}
