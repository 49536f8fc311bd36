import { fileURLToPath } from 'node:url';

// This file is directly in `src`, so that the root is the same number of steps from it as from the bundle in `dist`.
export const productRoot = fileURLToPath(new URL('../../..', import.meta.url));
