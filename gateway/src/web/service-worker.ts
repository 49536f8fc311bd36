import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { AppFiles, AppRelease } from '@holdfast/contracts';
import type { FastifyInstance } from 'fastify';
import { NONCE_PLACEHOLDER } from './assets.ts';
import { FILE_TYPES } from './file-types.ts';
import { contentSecurityPolicy, SERVICE_WORKER_PATH, webHeaders } from './headers.ts';

interface Options {
  /** The shell's build folder. */
  shell: string;
  listAppFiles: () => Promise<AppFiles>;
  isHttps: boolean;
  /** The other origins that the page may call. */
  outside: string[];
}

/**
 * Page code can write to every store that a service worker has, but for the worker's own script. So that script carries
 * all that the worker must trust. Its bytes change only with a release, since a change makes browsers install it anew.
 */
export function serveServiceWorker(app: FastifyInstance, { shell, listAppFiles, isHttps, outside }: Options): void {
  const read = (name: string) => readFile(path.join(shell, name), 'utf8');
  app.get(SERVICE_WORKER_PATH, async (_, reply) => {
    const [script, html, appFiles] = await Promise.all([read(SERVICE_WORKER_PATH), read('index.html'), listAppFiles()]);
    const release: AppRelease = {
      ...appFiles,
      page: { html, policy: contentSecurityPolicy(NONCE_PLACEHOLDER, outside), noncePlaceholder: NONCE_PLACEHOLDER },
      headers: webHeaders(isHttps),
      fileTypes: Object.fromEntries(FILE_TYPES),
    };
    return reply.type('text/javascript; charset=utf-8').send(`const RELEASE = ${JSON.stringify(release)};\n${script}`);
  });
}
