// Apart from the package's main entry, since the list of public suffixes is too large for a content script.
export * from './addresses.ts';
export * from './sites.ts';
