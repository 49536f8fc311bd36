import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import { ApiError } from '@holdfast/contracts';
import type { FastifyInstance } from 'fastify';
import type { SendReleased } from '../releases/files.ts';
import type { WebFolders } from './bundled.ts';
import { CACHE_FOREVER, NAMED_BY_CONTENT } from './file-types.ts';
import { contentSecurityPolicy } from './headers.ts';

export const NONCE_PLACEHOLDER = '__STYLE_NONCE__';
/** Browsers know these by their addresses, so they cannot be named by their content. */
const AT_THE_ROOT = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'];

export async function serveWeb(
  app: FastifyInstance,
  { shell, remotes }: WebFolders,
  sendReleased: SendReleased,
  outside: string[],
): Promise<void> {
  await app.register(fastifyStatic, {
    prefix: '/assets/',
    root: path.join(shell, 'assets'),
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, file) {
      if (NAMED_BY_CONTENT.test(path.basename(file))) reply.header('cache-control', CACHE_FOREVER);
    },
    suppressWarning: true,
  });

  const bundled = new Map(Object.entries(remotes).map(([name, folder]) => [name, path.join(folder, 'assets')]));
  app.get<{ Params: { remote: string; file: string } }>('/remotes/:remote/:file', ({ params }, reply) => {
    const [{ remote, file }, folder] = [params, bundled.get(params.remote)];
    const isBundled = folder && /^\w[\w.-]*$/.test(file) && existsSync(path.join(folder, file));
    return isBundled ? reply.sendFile(file, folder) : sendReleased(remote, file, reply);
  });

  for (const file of AT_THE_ROOT) app.get(`/${file}`, (_, reply) => reply.sendFile(file, shell));

  // The shell decides what each address shows, its 404 page included.
  app.get('/*', async (request, reply) => {
    if (/^\/(api|assets|remotes)(\/|\?|$)/.test(request.url)) throw new ApiError('not-found');
    const nonce = randomBytes(16).toString('base64');
    const page = await readFile(path.join(shell, 'index.html'), 'utf8');
    return reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', contentSecurityPolicy(nonce, outside))
      .send(page.replace(NONCE_PLACEHOLDER, nonce));
  });
}
