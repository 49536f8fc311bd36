/**
 * The state of a vault as the command last saw it: its sealed head, and no records.
 *
 * Runs may overlap, so none overwrites a file. Each adds its own, named by revision, and then deletes only those that
 * it started from. The highest revision counts, so a slow run cannot undo what a later one saw.
 */
import fs from 'node:fs';
import path from 'node:path';
import { HoldfastError } from '@holdfast/contracts';
import { codeOf } from '@holdfast/service-kit/startup-error';
import type { StoreState } from '@holdfast/vault-core';
import * as z from 'zod';

const FILE_NAME = /^\d+\.[\da-f-]+\.json$/;

/** Loose, so that every field of the store's state is kept. */
const fileSchema = z.object({
  version: z.literal(1),
  state: z.looseObject({
    writer: z.string(),
    head: z.looseObject({ revision: z.int(), envelope: z.string(), serverHash: z.string().nullable() }),
    checkedAt: z.number(),
    nextSegment: z.int(),
    stamp: z.int().min(1),
  }),
});

export interface SeenStates {
  read(): StoreState | undefined;
  write(state: StoreState): void;
}

export function openSeenStates(folder: string): SeenStates {
  function toFsPath<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const message = `Cannot write to ${folder} (${codeOf(error)}), where the command remembers your vault’s version.`;
      throw new HoldfastError('bad-config', message);
    }
  }

  const highestFirst = () =>
    toFsPath(() => {
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      return fs.readdirSync(folder).filter((name) => FILE_NAME.test(name));
    }).sort((a, b) => parseInt(b, 10) - parseInt(a, 10));
  let superseded = highestFirst();

  function read(): StoreState | undefined {
    const [name] = superseded;
    if (name === undefined) return undefined;
    const file = path.join(folder, name);
    try {
      const { state } = fileSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
      return { ...state, firstSegment: state.nextSegment, notices: [], serverInDoubt: false };
    } catch {
      superseded = highestFirst();
      // Another run has replaced it.
      if (!superseded.includes(name)) return read();
      throw new HoldfastError(
        'bad-config',
        `${file} cannot be read, so a rollback of your vault would go unnoticed. To start afresh, run "holdfast accept-rollback".`,
      );
    }
  }

  function write(state: StoreState): void {
    if (!state.head) return;
    const name = `${state.head.revision}.${crypto.randomUUID()}.json`;
    const draft = path.join(folder, `${name}.tmp`);
    toFsPath(() => {
      fs.writeFileSync(draft, JSON.stringify({ version: 1, state }, null, 2), { mode: 0o600, flush: true });
      fs.renameSync(draft, path.join(folder, name));
      for (const old of superseded) fs.rmSync(path.join(folder, old), { force: true });
    });
    superseded = [name];
  }

  return { read, write };
}
