/** PGlite as shipped never syncs to disk, so a power cut would lose commits that it had acknowledged. */
import fs from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncPath } from '../files.ts';
import { BYTEA_OID, INT8_OID } from './database.ts';

/** The parts of Emscripten's Node file system that are used here. A test counts the syncs, in case they move. */
interface EmscriptenModule {
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  };
}

function addFsync(module: unknown): void {
  const { NODEFS } = module as EmscriptenModule;
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) syncPath(NODEFS.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
}

class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const preRun = [addFsync, ...((emscriptenOpts as { preRun?: (typeof addFsync)[] }).preRun ?? [])];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

/** Builds the folder under another name: one that was cut off half-way would never open. */
async function createFolder(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const name of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) syncPath(path.join(draft, name));
  syncPath(draft);
  fs.renameSync(draft, folder);
  syncPath(path.dirname(folder));
}

export async function openDurablePglite(folder: string, onCreate: () => void): Promise<PGlite> {
  if (!fs.existsSync(folder)) {
    onCreate();
    await createFolder(folder);
  }
  const settings = ['fsync=on', 'wal_sync_method=fsync', 'synchronous_commit=on'];
  return PGlite.create({
    fs: new SyncingFS(folder),
    startParams: [...PGlite.defaultStartParams.filter((p) => p !== '-F'), ...settings.flatMap((s) => ['-c', s])],
    parsers: { [INT8_OID]: Number, [BYTEA_OID]: (text: string) => Buffer.from(text.slice(2), 'hex') },
    serializers: { [BYTEA_OID]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString('hex')}` },
  });
}
