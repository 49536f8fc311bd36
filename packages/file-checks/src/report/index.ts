/** How a scan's results are sent and shown. Unlike the package's index, this loads no scanner. */
export * from './pack-batch.ts';
export * from './paths.ts';
export * from './results.ts';
export * from './wording.ts';
