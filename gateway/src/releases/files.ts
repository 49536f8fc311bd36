import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { ApiError } from '@holdfast/contracts';
import type { FastifyReply } from 'fastify';
import { FILE_TYPES, CACHE_FOREVER } from '../web/file-types.ts';
import type { Db } from './tables.ts';

const CACHED_BYTES = 64 * 1024 * 1024;
const [brotli, gzip] = [promisify(zlib.brotliCompress), promisify(zlib.gzip)];

type Encodings = Record<'br' | 'gzip' | 'identity', Buffer>;

export type SendReleased = (remote: string, name: string, reply: FastifyReply) => Promise<FastifyReply>;

/** Serves the files of releases. They never change, so each gateway keeps what it has read and compressed. */
export function releasedFiles(db: Db): SendReleased {
  const cache = new Map<string, Promise<Encodings>>();
  let size = 0;

  async function load(remote: string, name: string): Promise<Encodings> {
    const { bytes } = await db
      .selectFrom('release_files')
      .select('bytes')
      .where('remote', '=', remote)
      .where('name', '=', name)
      .executeTakeFirstOrThrow(() => new ApiError('not-found'));
    size += bytes.length;
    if (size > CACHED_BYTES) {
      cache.clear();
      size = 0;
    }
    const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: 9 };
    return { identity: bytes, br: await brotli(bytes, { params }), gzip: await gzip(bytes) };
  }

  return async (remote, name, reply) => {
    const [key, type] = [`${remote}/${name}`, FILE_TYPES.get(path.extname(name))];
    if (!type || !/^[\w-]+\/[\w.-]+$/.test(key)) throw new ApiError('not-found');
    const loading = cache.get(key) ?? load(remote, name);
    cache.set(key, loading);
    const encodings = await loading.catch((error: unknown) => {
      cache.delete(key);
      throw error;
    });
    const accepted = (reply.request.headers['accept-encoding'] ?? '').split(/\s*,\s*/);
    const encoding = (['br', 'gzip'] as const).find((each) => accepted.includes(each));
    if (encoding) reply.header('content-encoding', encoding);
    return reply
      .type(type)
      .headers({ 'cache-control': CACHE_FOREVER, vary: 'accept-encoding' })
      .send(encodings[encoding ?? 'identity']);
  };
}
