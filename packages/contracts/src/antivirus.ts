export * from './antivirus/batch.ts';
export * from './antivirus/results.ts';
export * from './antivirus/risky-files.ts';
export * from './antivirus/routes.ts';
export * from './antivirus/sightings.ts';
export * from './antivirus/words.ts';
