import { HoldfastError } from '@holdfast/contracts';
import type { ReadResult } from '@holdfast/formats';
import {
  type ImportPlan,
  lastImport,
  planImport,
  runImport,
  type SyncEngine,
  undoImport,
  type VaultView,
} from '@holdfast/vault-core';
import type { ClientOptions } from '../adapters.ts';
import { readChosenFiles } from './read-files.ts';
import type { ImportList, ImportPreview, ImportProgress, ImportRow, Imports, MergeKind } from './types.ts';

export function importOperations(engine: SyncEngine, { loadQrReader }: Pick<ClientOptions, 'loadQrReader'>): Imports {
  let held:
    { view: VaultView; reading: ReadResult; plan: ImportPlan; rows: Record<ImportList, ImportRow[]> } | undefined;
  let running: { progress: ImportProgress; stopping: AbortController } | undefined;
  let reads = 0;

  function requireIdle(): void {
    if (running) throw new HoldfastError('busy', 'An import is still running. Wait for it, or cancel it.');
  }

  function requireHeld() {
    if (!held) throw new HoldfastError('conflict', 'Choose the file again.');
    return held;
  }

  function preview(view: VaultView, reading: ReadResult, agreed: number[]): ImportPreview {
    const { format, isTable = false, entries } = reading;
    const plan = planImport(view, entries, agreed);
    const having = (status: ImportRow['status']) =>
      plan.rows
        .filter((row) => row.status === status)
        .sort((a, b) => Number(b.needsAttention) - Number(a.needsAttention));
    const unread = reading.skipped.map(({ reason, ...row }): ImportRow => ({
      ...row,
      username: '',
      type: null,
      status: 'skipped',
      note: reason,
      needsAttention: true,
    }));
    const rows = {
      offered: plan.rows.filter(({ offer }) => offer),
      new: having('new'),
      merged: having('merged'),
      duplicate: having('duplicate'),
      skipped: [...unread, ...having('skipped')],
    };
    held = { view, reading, plan, rows };
    const offered = (kind: MergeKind) => rows.offered.flatMap(({ offer }) => (offer?.kind === kind ? offer.row : []));
    const lossy = rows.duplicate.filter(({ needsAttention }) => needsAttention).length;
    const warnings = [
      ...reading.warnings,
      ...(lossy > 0
        ? [`${lossy} of the duplicates are not quite as your vault has them. They come first under Duplicates.`]
        : []),
    ];
    const attachments = entries.flatMap(({ item, attachments: files }) =>
      files?.length ? [{ name: item.siteName, files }] : [],
    );
    return {
      format,
      isTable,
      warnings,
      attachments,
      offers: { code: offered('code'), duplicate: offered('duplicate'), otherPassword: offered('otherPassword') },
      counts: {
        new: rows.new.length,
        merged: rows.merged.length,
        duplicate: rows.duplicate.length,
        skipped: rows.skipped.length,
      },
    };
  }

  return {
    async read(files, answers) {
      requireIdle();
      const turn = ++reads;
      held = undefined;
      const [reading, { loaded, error }] = await Promise.all([
        readChosenFiles(files, answers, loadQrReader),
        engine.sync(),
      ]);
      // Duplicates cannot be told without the vault.
      if (!loaded)
        throw new HoldfastError('not-loaded', error?.message ?? 'Your vault has not reached this device yet.');
      const view = await engine.readAll();
      if (turn !== reads) throw new HoldfastError('cancelled', 'Cancelled.');

      return preview(view, reading, []);
    },

    async agreeTo(rows) {
      const { view, reading } = requireHeld();
      return preview(view, reading, rows);
    },

    rows: (list, offset, limit) => Promise.resolve(held?.rows[list].slice(offset, offset + limit) ?? []),

    discard() {
      reads += 1;
      held = undefined;
      return Promise.resolve();
    },

    async start() {
      requireIdle();
      const { plan } = requireHeld();
      const run = { progress: { added: 0, total: plan.additions.length }, stopping: new AbortController() };
      [held, running] = [undefined, run];
      try {
        return await runImport(engine, plan, {
          signal: run.stopping.signal,
          onProgress: (progress) => (run.progress = progress),
        });
      } finally {
        running = undefined;
      }
    },

    progress: () => Promise.resolve(running?.progress ?? null),
    cancel: () => Promise.resolve(running?.stopping.abort()),
    last: () => lastImport(engine),
    undo(importedAt) {
      requireIdle();
      return undoImport(engine, importedAt);
    },
  };
}
