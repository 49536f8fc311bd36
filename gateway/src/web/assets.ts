import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import { ApiError } from '@holdfast/contracts';
import type { FastifyInstance } from 'fastify';
import { contentSecurityPolicy } from './headers.ts';
import type { RemoteFolders } from './registry.ts';

export interface WebFolders {
  shell: string;
  remotes: RemoteFolders;
}

const NONCE_PLACEHOLDER = '__STYLE_NONCE__';

export async function serveWeb(app: FastifyInstance, { shell, remotes }: WebFolders): Promise<void> {
  const mounts = [['/assets/', shell], ...Object.entries(remotes).map(([name, root]) => [`/remotes/${name}/`, root])];
  for (const [prefix, root = ''] of mounts) {
    await app.register(fastifyStatic, {
      prefix,
      root: path.join(root, 'assets'),
      decorateReply: false,
      index: false,
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
      suppressWarning: true,
    });
  }

  // The shell decides what each address shows, its 404 page included.
  app.get('/*', async (request, reply) => {
    if (/^\/(api|assets|remotes)(\/|\?|$)/.test(request.url)) throw new ApiError('not-found');
    const nonce = randomBytes(16).toString('base64');
    const page = await readFile(path.join(shell, 'index.html'), 'utf8');
    return reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', contentSecurityPolicy(nonce))
      .send(page.replace(NONCE_PLACEHOLDER, nonce));
  });
}
