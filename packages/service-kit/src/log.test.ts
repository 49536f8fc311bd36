import { expect, it } from 'vitest';
import { createLog } from './log.ts';

it('leaves a failed query’s values out of the log', () => {
  const lines = [];
  const error = Object.assign(new Error('duplicate key'), {
    code: '23505',
    params: ['SECRET'],
    detail: 'Key (SECRET) exists',
  });
  createLog('info', { write: (line) => lines.push(line) }).error({ err: error }, 'failed');
  expect(JSON.parse(lines[0]).err).toMatchObject({ code: '23505', message: 'duplicate key' });
  expect(lines[0]).not.toContain('SECRET');
});
