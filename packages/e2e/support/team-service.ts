import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { teamServiceRoutes } from '@holdfast/contracts';
import { freePort, newTeamDataDir, removeFolder, sqlOn, tempFolder } from '@holdfast/service-kit/testing';
import { namesFor, serviceNamesFor } from '../../cli/src/operator/remotes/naming.ts';
import { renderTemplates } from '../../cli/src/operator/remotes/template.ts';
import { writeFolder } from '../../cli/src/operator/remotes/write-folder.ts';
import { ROOT } from './stack.ts';

/** What `remote create --with-service` writes, with the workspace's packages in place of an install. */
function writeProject(folder) {
  const name = 'mf-sample-team';
  const { files } = renderTemplates(['remote', 'service'], { ...namesFor(name), ...serviceNamesFor(name) });
  writeFolder(folder, files);
  fs.symlinkSync(path.join(ROOT, 'packages/remote-kit/node_modules'), path.join(folder, 'node_modules'), 'junction');
  return folder;
}

/** Admits and starts a team's service, on a database of its own: that in HOLDFAST_TEST_TEAM_PROJECT, or a new one. */
export async function admitTeamService(server) {
  const scratch = tempFolder();
  const project = process.env.HOLDFAST_TEST_TEAM_PROJECT ?? writeProject(scratch);
  const entry = path.join(project, 'service/index.ts');
  const { service } = await import(entry);
  const { startTeamService } = await import(createRequire(entry).resolve('@holdfast/service-kit'));
  const [port, dataDir] = [await freePort(), newTeamDataDir(service.name)];
  const { token } = await server.operator(teamServiceRoutes.admitService, {
    params: { service: service.name },
    body: { addresses: [`http://127.0.0.1:${port}`] },
  });
  const running = await startTeamService(service, {
    HOLDFAST_DATA_DIR: dataDir,
    HOLDFAST_LOG_LEVEL: 'error',
    HOLDFAST_SERVER_URL: server.url,
    HOLDFAST_SERVICE_TOKEN: token,
    PORT: String(port),
  });
  return {
    sql: sqlOn(running.resources.database),
    token,
    async remove() {
      await running.stop();
      for (const folder of [scratch, dataDir]) removeFolder(folder);
    },
  };
}
