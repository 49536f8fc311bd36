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
const NAMED_BY_CONTENT = /\b[0-9a-f]{16}\./;

export async function serveWeb(app: FastifyInstance, { shell, remotes }: WebFolders, outside: string[]): Promise<void> {
  const mounts = [['/assets/', shell], ...Object.entries(remotes).map(([name, root]) => [`/remotes/${name}/`, root])];
  for (const [prefix, root = ''] of mounts) {
    await app.register(fastifyStatic, {
      prefix,
      root: path.join(root, 'assets'),
      decorateReply: false,
      index: false,
      preCompressed: true,
      cacheControl: false,
      setHeaders(reply, file) {
        if (NAMED_BY_CONTENT.test(path.basename(file)))
          reply.header('cache-control', 'public, max-age=31536000, immutable');
      },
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
      .header('content-security-policy', contentSecurityPolicy(nonce, outside))
      .send(page.replace(NONCE_PLACEHOLDER, nonce));
  });
}
