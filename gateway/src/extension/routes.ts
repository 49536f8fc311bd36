import path from 'node:path';
import { ApiError, EXTENSION_BUILDS, type ExtensionBuild, extensionRoutes } from '@holdfast/contracts';
import { addRoute } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import type { GatewaySettings } from '../settings.ts';
import { openArchive, readVersion } from './archive.ts';

/**
 * `folder` holds a folder for each build. A download names the server from its setting, never from the request's Host
 * header, since the extension will offer to sign in there.
 */
export function addExtensionRoutes(
  app: FastifyInstance,
  folder: string,
  { publicUrl, extensionLinks }: Pick<GatewaySettings, 'publicUrl' | 'extensionLinks'>,
): void {
  const archives = new Map<string, () => Promise<Buffer>>(
    EXTENSION_BUILDS.map((build) => [build, openArchive(path.join(folder, build), publicUrl)]),
  );

  async function describe(build: ExtensionBuild) {
    const version = await readVersion(path.join(folder, build));
    return version ? { version } : null;
  }

  addRoute(app, extensionRoutes.getExtensionOffer, async () => ({
    builds: { chromium: await describe('chromium'), firefox: await describe('firefox') },
    links: extensionLinks,
    serverUrl: publicUrl,
  }));

  addRoute(app, extensionRoutes.downloadExtension, async ({ params: { build } }, _, reply) => {
    const readZip = archives.get(build);
    if (!readZip) throw new ApiError('not-found', 'The extension’s builds are chromium and firefox.');
    if (!(await readVersion(path.join(folder, build))))
      throw new ApiError('not-found', `This server was installed without the ${build} build of the extension.`);
    const zip = await readZip();
    // No version in the name, so that an update unzips to the same folder.
    reply.header('content-disposition', `attachment; filename="holdfast-${build}.zip"`);
    return zip;
  });
}
