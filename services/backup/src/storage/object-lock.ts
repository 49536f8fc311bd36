/** Some stores take lock headers, answer with a version id and lock nothing, so a write that succeeds proves nothing. */
import { createHash } from 'node:crypto';
import {
  CreateBucketCommand,
  DeleteObjectCommand,
  GetObjectLockConfigurationCommand,
  GetObjectRetentionCommand,
  HeadObjectCommand,
  PutObjectCommand,
  type S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { BACKUP_LIMITS } from '@holdfast/contracts';

const PROBE_KEY = 'object-lock-probe';
const PROBE_TEXT = Buffer.from('Holdfast wrote this to confirm that the bucket locks objects.\n');
const TIMEOUT_MS = 10_000;

export const statusOf = (error: unknown) =>
  error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;

const nameOf = (error: unknown) => (error instanceof S3ServiceException ? error.name : undefined);

export const putLocked = (Bucket: string, Key: string, Body: Uint8Array, ObjectLockRetainUntilDate: Date) =>
  new PutObjectCommand({
    Bucket,
    Key,
    Body,
    ContentMD5: createHash('md5').update(Body).digest('base64'),
    ObjectLockMode: 'COMPLIANCE',
    ObjectLockRetainUntilDate,
  });

/** For a request that the store refused or does not implement. Any other failure says nothing about locks. */
function ifRefused(error: unknown): undefined {
  const status = statusOf(error) ?? 0;
  if (![400, 403, 404, 405, 409, 501].includes(status)) throw error;
  return undefined;
}

/** Resolves to what is wrong with the bucket's locks, if anything. Rejects if the store could not be asked. */
export async function findLockProblem(client: S3Client, Bucket: string, createsBucket: boolean) {
  const options = { abortSignal: AbortSignal.timeout(TIMEOUT_MS) };
  const probe = { Bucket, Key: PROBE_KEY };

  async function readConfiguration() {
    const read = () => client.send(new GetObjectLockConfigurationCommand({ Bucket }), options);
    return read().catch(async (error: unknown) => {
      if (!createsBucket || nameOf(error) !== 'NoSuchBucket') throw error;
      // Some stores would make it on the first write, with no lock. Another replica may be making it too.
      await client
        .send(new CreateBucketCommand({ Bucket, ObjectLockEnabledForBucket: true }), options)
        .catch(ifRefused);
      return read();
    });
  }

  async function isConfigured(): Promise<boolean> {
    try {
      const answer = await readConfiguration();
      return answer.ObjectLockConfiguration?.ObjectLockEnabled === 'Enabled';
    } catch (error) {
      // A key may be allowed only the bucket's objects. The probe then settles it.
      if (nameOf(error) === 'AccessDenied') return true;
      if (nameOf(error) === 'NoSuchBucket' || statusOf(error) === 403) throw error;
      ifRefused(error);
      return false;
    }
  }

  async function isRetained(VersionId: string | undefined): Promise<boolean> {
    if (!VersionId) return false;
    const answer = await client.send(new GetObjectRetentionCommand({ ...probe, VersionId }), options).catch(ifRefused);
    const { Mode, RetainUntilDate } = answer?.Retention ?? {};
    // With time to spare, so that the lock does not end before the delete below.
    return Mode === 'COMPLIANCE' && Number(RetainUntilDate) > Date.now() + 60 * 60_000;
  }

  if (!(await isConfigured())) return 'the store reports no lock configuration for it';
  // SeaweedFS takes over ten seconds to say that a missing object has no retention, so look for it first.
  const earlier = await client.send(new HeadObjectCommand(probe), options).catch(ifRefused);
  let VersionId = earlier?.VersionId;
  if (!(await isRetained(VersionId))) {
    const until = new Date(Date.now() + BACKUP_LIMITS.lockDays * 86_400_000);
    ({ VersionId } = await client.send(putLocked(Bucket, PROBE_KEY, PROBE_TEXT, until), options));
    if (!(await isRetained(VersionId))) return 'an object that was written with a lock has none';
  }
  // Every time: an earlier probe may be there only because its delete was cut off.
  const deleted = await client.send(new DeleteObjectCommand({ ...probe, VersionId }), options).catch(ifRefused);
  return deleted && 'a locked object could be deleted';
}
