import {
  DeleteObjectCommand,
  GetObjectCommand,
  GetObjectRetentionCommand,
  ListObjectVersionsCommand,
  PutObjectRetentionCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { ApiError } from '@holdfast/contracts';
import type { Log } from '@holdfast/service-kit';
import type { S3Settings } from '../settings.ts';
import { findLockProblem, putLocked, statusOf } from './object-lock.ts';
import { type Storage, storageCheck } from './storage.ts';

/** How long a confirmed lock is relied on. A store can lose its buckets while this process runs. */
const CONFIRMED_MS = 60_000;

const isGone = (error: unknown) =>
  error instanceof S3ServiceException && ['NoSuchKey', 'NoSuchVersion'].includes(error.name);

/** Every object is under a COMPLIANCE lock, which not even the bucket's owner can lift. */
export function s3Storage(
  { endpoint, bucket: Bucket, region, createsBucket, ...credentials }: S3Settings,
  log: Log,
): Storage {
  const client = new S3Client({
    endpoint,
    region,
    credentials,
    forcePathStyle: true,
    // Left to itself, the client may ask a cloud's metadata service.
    defaultsMode: 'standard',
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 3000, socketTimeout: 20_000 },
  });

  function failed(error: unknown): never {
    const cause = error instanceof Error ? error.name : 'unknown';
    log.error({ cause, status: statusOf(error) }, 'S3 refused a request, or did not answer. Check its settings');
    if (statusOf(error) === 507 || /quota|storagefull/i.test(cause)) throw new ApiError('storage-full');
    throw new ApiError('unavailable', 'Backup storage is not answering. Earlier backups are unharmed.');
  }

  let confirmedUntil = 0;
  let confirming: Promise<string | undefined> | undefined;

  /** Not at start-up, which calls nothing. */
  async function probeLock(): Promise<string | undefined> {
    confirmedUntil = 0;
    confirming ??= findLockProblem(client, Bucket, createsBucket).finally(() => (confirming = undefined));
    const fault = await confirming;
    if (!fault) confirmedUntil = Date.now() + CONFIRMED_MS;
    return fault;
  }

  const lockProblem = async () => (Date.now() < confirmedUntil ? undefined : probeLock());

  async function requireLock(): Promise<void> {
    const fault = await lockProblem().catch(failed);
    if (!fault) return;
    log.error({ bucket: Bucket, fault }, 'A backup was refused, because the bucket has no Object Lock');
    throw new ApiError('no-object-lock');
  }

  async function* versions(Prefix: string, after: string) {
    let markers: { KeyMarker?: string; VersionIdMarker?: string } = after ? { KeyMarker: after } : {};
    for (;;) {
      const page = await client.send(new ListObjectVersionsCommand({ Bucket, Prefix, ...markers })).catch(failed);
      yield page;
      if (!page.IsTruncated) return;
      markers = { KeyMarker: page.NextKeyMarker, VersionIdMarker: page.NextVersionIdMarker };
    }
  }

  return {
    kind: 's3',
    name: `S3 storage at ${new URL(endpoint).hostname}`,
    lock: () =>
      lockProblem().then(
        (fault) => (fault ? 'none' : 'object-lock'),
        () => 'unknown',
      ),
    async check() {
      try {
        const fault = await probeLock();
        if (!fault) return storageCheck.ok(`The bucket ${Bucket} at ${endpoint} has Object Lock.`);
        return storageCheck.problem(
          `The bucket ${Bucket} has no Object Lock: ${fault}. New backups are refused, and earlier ones still restore.`,
          'Use a bucket that was created with Object Lock, or unset HOLDFAST_S3_URL to use a folder.',
        );
      } catch (error) {
        const cause = error instanceof S3ServiceException ? error.name : 'no answer';
        return storageCheck.problem(
          `${endpoint} did not confirm Object Lock on ${Bucket} (${cause}).`,
          'Check the HOLDFAST_S3 settings, and that the store is running and has the bucket.',
        );
      }
    },
    async put(key, bytes, lockedUntil) {
      await requireLock();
      const { VersionId } = await client.send(putLocked(Bucket, key, bytes, lockedUntil)).catch(failed);
      if (!VersionId) throw new ApiError('no-object-lock');
      return VersionId;
    },
    async read({ key: Key, version }, range) {
      const Range = range && `bytes=${range.start}-${range.start + range.length - 1}`;
      try {
        const { Body } = await client.send(
          new GetObjectCommand({ Bucket, Key, VersionId: version ?? undefined, Range }),
        );
        return Body && Buffer.from(await Body.transformToByteArray());
      } catch (error) {
        return isGone(error) || statusOf(error) === 416 ? undefined : failed(error);
      }
    },
    async extendLock({ key: Key, version }, RetainUntilDate) {
      await requireLock();
      const object = { Bucket, Key, VersionId: version ?? undefined };
      try {
        await client.send(
          new PutObjectRetentionCommand({ ...object, Retention: { Mode: 'COMPLIANCE', RetainUntilDate } }),
        );
        return true;
      } catch (error) {
        if (isGone(error)) return false;
        // It also refuses when another request has just made the lock longer still.
        const { Retention } = await client.send(new GetObjectRetentionCommand(object)).catch(() => failed(error));
        return (Retention?.RetainUntilDate ?? 0) >= RetainUntilDate || failed(error);
      }
    },
    async remove(key) {
      for await (const { Versions = [], DeleteMarkers = [] } of versions(key, '')) {
        for (const { Key, VersionId } of [...Versions, ...DeleteMarkers])
          if (Key === key) await client.send(new DeleteObjectCommand({ Bucket, Key, VersionId })).catch(failed);
      }
    },
    async *list(after) {
      // A key's versions come newest first, and ours is the one that was written first.
      let oldest: { key: string; version: string | null; size: number } | undefined;
      for await (const { Versions = [] } of versions('', after)) {
        for (const { Key: key = '', VersionId: version = null, Size: size = 0 } of Versions) {
          if (oldest && oldest.key !== key) yield oldest;
          oldest = key === after ? undefined : { key, version, size };
        }
      }
      if (oldest) yield oldest;
    },
  };
}
