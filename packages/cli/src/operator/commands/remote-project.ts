import path from 'node:path';
import { printable } from '../../shared/terminal.ts';
import { UsageError } from '../../shared/usage-error.ts';
import { resolveUserPath } from '../../shared/user-path.ts';
import { openKit } from '../remotes/kit.ts';
import { namesFor, serviceNamesFor } from '../remotes/naming.ts';
import {
  requireStandaloneProject,
  standaloneProject,
  updateProject,
  workspaceAround,
  workspaceProject,
} from '../remotes/project.ts';
import { requireEmptyFolder, writeFolder } from '../remotes/write-folder.ts';

export function create(name: string, given: string | undefined, { withService }: { withService?: boolean }): void {
  const names = namesFor(name);
  const service = withService ? serviceNamesFor(name) : undefined;
  const folder = resolveUserPath(given ?? name);
  const workspace = workspaceAround(folder);
  if (workspace && !(name.startsWith('mf-') && folder === path.join(workspace, name))) {
    throw new UsageError(
      'In a clone of Holdfast, a remote is a folder at the top with the remote’s name, which starts with mf-. For a repository of its own, name a folder outside the clone.',
    );
  }
  if (workspace && service)
    throw new UsageError('A remote with a service is a repository of its own. Name a folder outside the clone.');
  // Before the kit, which a clone may have to build.
  requireEmptyFolder(folder);
  writeFolder(folder, workspace ? workspaceProject(names, workspace) : standaloneProject(names, openKit(), service));
  console.log(printable(`Created ${folder}, with the page ${names.path} and a dashboard widget.`));
  if (service) console.log(`Its service is named ${service.service}. service/README.md says how to run it.`);
  console.log(
    workspace
      ? `Next, run "npm run dev -- ${name}".`
      : 'Next, run "npm install" in that folder, and then "npm run dev -- --server URL".',
  );
}

export function update(given: string | undefined): void {
  const folder = resolveUserPath(given ?? '.');
  requireStandaloneProject(folder);
  console.log(
    updateProject(folder, openKit())
      ? 'The remote now has this Holdfast’s packages. Run "npm install", and commit vendor/ with package.json and its lock file.'
      : 'The remote already has this Holdfast’s packages.',
  );
}
