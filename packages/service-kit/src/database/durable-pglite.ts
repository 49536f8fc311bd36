/** PGlite as shipped never syncs to disk, so a power cut would lose commits that it had acknowledged. */
import fs from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncPath } from '../files.ts';
import { BYTEA_OID, INT8_OID } from './database.ts';
import type { EmscriptenModule } from './emscripten.ts';
import { watchForCrash } from './exit-on-crash.ts';

const SETTINGS = [
  'fsync=on',
  'wal_sync_method=fsync',
  'synchronous_commit=on',
  // A checkpoint keeps one spare log segment, and gives the rest back to the disk.
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  // Otherwise a table grows by holes, and a full disk shows only when a checkpoint fills them.
  'file_extend_method=write_zeros',
];

function addFsync({ NODEFS }: EmscriptenModule): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) syncPath(NODEFS.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
}

type Patch = (module: EmscriptenModule) => void;

class PatchedFS extends NodeFS {
  readonly #patches: Patch[];

  constructor(folder: string, patches: Patch[]) {
    super(folder);
    this.#patches = patches;
  }

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const patch = (module: unknown) => {
      for (const each of this.#patches) each(module as EmscriptenModule);
    };
    const preRun = [patch, ...((emscriptenOpts as { preRun?: (typeof patch)[] }).preRun ?? [])];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

/** Builds the folder under another name: one that was cut off half-way would never open. */
async function createFolder(folder: string): Promise<void> {
  const tempFolder = `${folder}.new`;
  fs.rmSync(tempFolder, { recursive: true, force: true });
  await (await PGlite.create(tempFolder)).close();
  for (const name of fs.readdirSync(tempFolder, { recursive: true, encoding: 'utf8' }))
    syncPath(path.join(tempFolder, name));
  syncPath(tempFolder);
  fs.renameSync(tempFolder, folder);
  syncPath(path.dirname(folder));
}

export async function openDurablePglite(folder: string, onCreate: () => void, ...patches: Patch[]): Promise<PGlite> {
  if (!fs.existsSync(folder)) {
    onCreate();
    await createFolder(folder);
  }
  const { install, onStderr } = watchForCrash(folder);
  return PGlite.create({
    fs: new PatchedFS(folder, [addFsync, install, ...patches]),
    onStderr,
    startParams: [...PGlite.defaultStartParams.filter((p) => p !== '-F'), ...SETTINGS.flatMap((s) => ['-c', s])],
    parsers: { [INT8_OID]: Number, [BYTEA_OID]: (text: string) => Buffer.from(text.slice(2), 'hex') },
    serializers: { [BYTEA_OID]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString('hex')}` },
  });
}
