import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { freePort, launch, removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';

/** A real S3 server on loopback, with one bucket that has Object Lock and one that has not. As in its image, its index is apart from its objects. */
export async function startSeaweed() {
  const program = requireProgram('weed');
  const folder = tempFolder();
  const [accessKey, secretKey] = ['holdfast', randomBytes(16).toString('hex')];
  const identities = [
    { name: 'admin', credentials: [{ accessKey, secretKey }], actions: ['Admin', 'Read', 'Write', 'List'] },
  ];
  fs.writeFileSync(path.join(folder, 's3.json'), JSON.stringify({ identities }));
  const index = path.join(folder, 'index');
  fs.mkdirSync(index);
  fs.writeFileSync(path.join(folder, 'filer.toml'), `[leveldb2]\nenabled = true\ndir = "${index}"\n`);
  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3'])
    for (const name of [`${part}.port`, `${part}.port.grpc`]) ports[name] = await freePort();
  const flags = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 256,
    'volume.max': 100,
    s3: true,
    's3.config': path.join(folder, 's3.json'),
    's3.port.iceberg': 0,
    's3.localSocket': path.join(folder, 's3.sock'),
    'filer.localSocket': path.join(folder, 'filer.sock'),
  };
  const args = ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  let server = launch(program, args, { cwd: folder });
  const endpoint = `http://127.0.0.1:${ports['s3.port']}`;
  const credentials = { accessKeyId: accessKey, secretAccessKey: secretKey };
  const client = new S3Client({
    endpoint,
    region: 'us-east-1',
    forcePathStyle: true,
    defaultsMode: 'standard',
    credentials,
  });

  async function stop() {
    await server.stop('SIGKILL');
    removeFolder(folder);
  }

  async function onceUp(command) {
    for (const deadline = Date.now() + 90_000; ; await sleep(200)) {
      const error = await client.send(command).then(
        () => undefined,
        (failure) => failure,
      );
      if (!error) return;
      if (Date.now() < deadline) continue;
      await stop();
      throw new Error(`SeaweedFS did not start: ${error}\n${server.output}`);
    }
  }
  await onceUp(new CreateBucketCommand({ Bucket: 'locked', ObjectLockEnabledForBucket: true }));
  await onceUp(new CreateBucketCommand({ Bucket: 'plain' }));
  await onceUp(new PutObjectCommand({ Bucket: 'locked', Key: 'not-ours', Body: 'x'.repeat(4096) }));
  const settings = {
    HOLDFAST_S3_URL: endpoint,
    HOLDFAST_S3_BUCKET: 'locked',
    HOLDFAST_S3_ACCESS_KEY: accessKey,
    HOLDFAST_S3_SECRET_KEY: secretKey,
  };

  /** Kills the server, calls `change` with the folder of its index, and starts it again. */
  async function restart(change) {
    await server.stop('SIGKILL');
    await change(index);
    server = launch(program, args, { cwd: folder });
    await onceUp(new PutObjectCommand({ Bucket: 'plain', Key: 'not-ours', Body: 'x'.repeat(4096) }));
  }
  return { client, settings, restart, stop };
}
