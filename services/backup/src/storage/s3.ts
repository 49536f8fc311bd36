import { createHash } from 'node:crypto';
import {
  CreateBucketCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  GetObjectLockConfigurationCommand,
  GetObjectRetentionCommand,
  ListObjectVersionsCommand,
  PutObjectCommand,
  PutObjectRetentionCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { ApiError } from '@holdfast/contracts';
import type { Log } from '@holdfast/service-kit';
import { type Storage, verdicts } from './storage.ts';

export interface S3Settings {
  endpoint: string;
  bucket: string;
  region: string;
  createsBucket: boolean;
  accessKeyId: string;
  secretAccessKey: string;
}

const statusOf = (error: unknown) => (error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined);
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
    log.error(
      { cause, status: statusOf(error) },
      'S3 refused a request, or did not answer. Check its settings, and that the bucket has Object Lock',
    );
    if (statusOf(error) === 507 || /quota|storagefull/i.test(cause)) throw new ApiError('storage-full');
    throw new ApiError('unavailable', 'Backup storage is not answering. Earlier backups are unharmed.');
  }

  let isBucketMade = !createsBucket;

  /** Not at start-up, which calls nothing. Some stores would make it on the first write, with no lock. */
  async function makeBucket(): Promise<void> {
    if (isBucketMade) return;
    await client.send(new CreateBucketCommand({ Bucket, ObjectLockEnabledForBucket: true })).catch((error: unknown) => {
      if (statusOf(error) !== 409) throw error;
    });
    isBucketMade = true;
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
    async check() {
      const next = 'Check the HOLDFAST_S3 settings, and that the bucket was made with Object Lock.';
      try {
        await makeBucket();
        const { ObjectLockConfiguration } = await client.send(new GetObjectLockConfigurationCommand({ Bucket }));
        return ObjectLockConfiguration?.ObjectLockEnabled === 'Enabled'
          ? verdicts.ok(`The bucket ${Bucket} at ${endpoint} has Object Lock.`)
          : verdicts.problem(`The bucket ${Bucket} has no Object Lock.`, next);
      } catch (error) {
        const cause = error instanceof S3ServiceException ? error.name : 'no answer';
        return verdicts.problem(`${endpoint} did not confirm Object Lock on ${Bucket} (${cause}).`, next);
      }
    },
    async put(Key, Body, ObjectLockRetainUntilDate) {
      await makeBucket().catch(failed);
      const ContentMD5 = createHash('md5').update(Body).digest('base64');
      const { VersionId } = await client
        .send(
          new PutObjectCommand({
            Bucket,
            Key,
            Body,
            ContentMD5,
            ObjectLockMode: 'COMPLIANCE',
            ObjectLockRetainUntilDate,
          }),
        )
        .catch(failed);
      // A store that ignores locks must not pass for one that keeps them.
      return VersionId ?? failed(Object.assign(new Error(), { name: 'NoObjectLock' }));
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
