import { expect, it } from 'vitest';
import { readCommonSettings } from './settings.ts';

it.each([
  ['PORT', 'eighty'],
  ['PORT', '0'],
  ['PORT', '65536'],
  ['PORT', '0x50'],
  ['HOST', 'http://example.test'],
  ['DATABASE_URL', 'mysql://user:hunter2@host/db'],
  ['NATS_URL', 'user:hunter2@host'],
  ['HOLDFAST_OFFLINE', 'yes'],
  ['HOLDFAST_LOG_LEVEL', 'loud'],
])('names %s in one line when it is %s', (name, value) => {
  const read = () => readCommonSettings({ [name]: value });
  expect(read).toThrow(new RegExp(`^The setting ${name} must be [^\\n]+$`));
  expect(read).not.toThrow(/hunter2/);
});

it('takes an empty setting as unset', () => {
  expect(readCommonSettings({ PORT: '', HOST: '', DATABASE_URL: '' })).toMatchObject({
    port: undefined,
    host: '127.0.0.1',
    databaseUrl: undefined,
  });
});
