import path from 'node:path';
import {
  countSetting,
  ensurePrivateFolder,
  originSetting,
  readSettings,
  type Resources,
  S3_SECRET_KEY,
} from '@holdfast/service-kit';
import * as z from 'zod';
import { folderStorage } from './folder.ts';
import type { Storage } from './storage.ts';

const schema = z.object({
  HOLDFAST_BACKUP_DIR: z.string().optional(),
  HOLDFAST_BACKUP_QUOTA_MB: countSetting(1, 100_000_000).default(50_000),
  HOLDFAST_S3_URL: originSetting('https://s3.example.com').optional(),
});

const needed = 'set, since HOLDFAST_S3_URL is';
const s3Schema = z.object({
  HOLDFAST_S3_BUCKET: z.string(needed).regex(/^[a-z0-9][a-z0-9.-]{2,62}$/, 'the name of a bucket'),
  HOLDFAST_S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'a region such as us-east-1')
    .default('us-east-1'),
  HOLDFAST_S3_CREATE_BUCKET: z.enum(['0', '1'], '0 or 1').default('0'),
  HOLDFAST_S3_ACCESS_KEY: z.string(needed),
  HOLDFAST_S3_SECRET_KEY: z.string(needed),
});

export async function openStorage({
  env,
  settings,
  log,
  secrets,
}: Pick<Resources, 'env' | 'settings' | 'log' | 'secrets'>): Promise<{ storage: Storage; quotaBytes: number }> {
  const {
    HOLDFAST_BACKUP_DIR: chosen,
    HOLDFAST_BACKUP_QUOTA_MB,
    HOLDFAST_S3_URL: endpoint,
  } = readSettings(schema, env);
  const quotaBytes = HOLDFAST_BACKUP_QUOTA_MB * 1e6;
  if (!endpoint) {
    const folder = path.resolve(chosen ?? path.join(settings.dataDir, 'backups'));
    ensurePrivateFolder(folder, 'HOLDFAST_BACKUP_DIR');
    return {
      quotaBytes,
      storage: folderStorage(folder, chosen ? 'a folder on the server' : 'the server’s data folder', log),
    };
  }
  const s3 = readSettings(s3Schema, {
    ...env,
    HOLDFAST_S3_SECRET_KEY: env.HOLDFAST_S3_SECRET_KEY?.length
      ? env.HOLDFAST_S3_SECRET_KEY
      : secrets.read(S3_SECRET_KEY),
  });
  const { s3Storage } = await import('./s3.ts');
  const access = {
    createsBucket: s3.HOLDFAST_S3_CREATE_BUCKET === '1',
    accessKeyId: s3.HOLDFAST_S3_ACCESS_KEY,
    secretAccessKey: s3.HOLDFAST_S3_SECRET_KEY,
  };
  return {
    quotaBytes,
    storage: s3Storage({ endpoint, bucket: s3.HOLDFAST_S3_BUCKET, region: s3.HOLDFAST_S3_REGION, ...access }, log),
  };
}
