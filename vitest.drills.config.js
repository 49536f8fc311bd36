import { defineConfig } from 'vitest/config';
import { onPostgres } from './vitest.system.config.js';

export default defineConfig({ test: { ...onPostgres, maxWorkers: 2, include: ['**/*.drill.test.ts'] } });
