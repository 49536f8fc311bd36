import { darkWebRoutes } from '@holdfast/contracts';
import { describe, expect, it } from 'vitest';
import { loadList } from './load-list.ts';
import { readList } from './read-list.ts';

async function* inChunks(content, size = 7) {
  const bytes = Buffer.from(content);
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

async function read(content, hasUsernames = false, encoding?) {
  const lines = [];
  for await (const some of readList(inChunks(content), hasUsernames, encoding)) lines.push(...some);
  return {
    values: lines.flatMap(({ entries }) => entries.map(({ value }) => value)),
    skipped: lines.filter(({ entries }) => entries.length === 0).map(({ line }) => line),
  };
}

const BOTH = ['ada@example.com', 'zoë@example.org'];

describe('reading a list', () => {
  const TEXT = 'Ada@Example.com:hunter2\r\n\r\nzoë@example.org\r\n';
  it.each([
    ['CRLF', TEXT],
    ['CR', TEXT.replaceAll('\n', '')],
    ['a byte-order mark', `\ufeff${TEXT}`],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['mixed separators', 'ada@example.com;"a,b:c\nzoë@example.org x@y.zz'],
    ['a header', 'id,"E-mail Address",password\n1,ada@example.com,"a,b"\n,,\n2,"zoë@example.org",x@y.zz'],
    ['a header with semicolons', 'Password;Email\nx@y.zz;ada@example.com\nb;zoë@example.org'],
    ['a lone header', 'Email\nada@example.com\nzoë@example.org'],
    ['columns without a header', '1,"Lovelace, Ada",ada@example.com,x@y.zz\n2,Zoë,zoë@example.org,x@y.zz'],
  ])('takes only the addresses from a file with %s', async (_, content) => {
    expect(await read(content)).toEqual({ values: BOTH, skipped: [] });
  });

  it('numbers the lines that it skips', async () => {
    const content = 'Leaked in May\r\n\r\nemail,name\r\nada@example.com,Ada\r\nnobody,X\r\nzoë@example.org,Z';
    expect(await read(content)).toEqual({ values: BOTH, skipped: [1, 5] });
  });

  it('never takes a password or a note for an identifier', async () => {
    expect((await read('bob:p@ss.word\neve:+12025550143\nmal:x@y.zz\nhunter2')).values).toEqual([]);
    expect((await read('username,note\nbob,"one\nsecret,two"\neve,')).values).toEqual(['bob', 'eve']);
    expect((await read('password,username\nhalf,secret,bob\nwhole,eve')).values).toEqual(['eve']);
  });

  it('takes usernames where a header or the operator says so, and phone numbers with a country code', async () => {
    expect((await read('Bob:a:b\nuser:1234\nada@example.com:c', true)).values).toEqual(['bob', 'user', BOTH[0]]);
    expect(await read('+1 202 555 0143:a\n2025550143:b')).toEqual({ values: ['+1 202 555 0143'], skipped: [2] });
    const { values } = await read('login\tphone\tpassword\n@Bob\t0044 20 7946 0958\thunter2');
    expect(values).toEqual(['bob', '+44 20 7946 0958']);
  });

  it('reads a list that is not UTF-8 only in the encoding that is named', async () => {
    const content = Buffer.from(TEXT, 'latin1');
    await expect(read(content)).rejects.toMatchObject({ code: 'needs-encoding' });
    expect((await read(content, false, 'windows-1252')).values).toEqual(BOTH);
  });

  it('refuses what is not text', async () => {
    await expect(read('PK\x03\x04\0\0\0')).rejects.toThrow(/not plain text/);
  });
});

describe('loading a list', () => {
  const content = Array.from({ length: 25_000 }, (_, index) => `${index}@example.com:secret`).join('\n');

  function load(answerBatch) {
    const calls = [];
    const api = async (route, { body }) => {
      calls.push({ route, body });
      return route === darkWebRoutes.addBreachListEntries ? answerBatch(calls.length) : { id: 'list' };
    };
    return { calls, done: loadList(api, {}, readList(inChunks(content, 65_536), false), () => undefined) };
  }

  it('sends batches of identifiers alone, and counts what the server refuses as skipped', async () => {
    const { calls, done } = load(() => ({ refused: [1] }));
    expect(await done).toMatchObject({ sent: 24_997, skipped: { first: [2, 10_002, 20_002] } });
    expect(calls.slice(1, -1).map(({ body }) => body.entries.length)).toEqual([10_000, 10_000, 5000]);
    expect(JSON.stringify(calls.map(({ body }) => body))).not.toContain('secret');
  });

  it('gives the load up when a batch fails', async () => {
    const { calls, done } = load((call) => (call < 3 ? { refused: [] } : Promise.reject(new Error('Down'))));
    await expect(done).rejects.toThrow('Down');
    expect(calls.slice(3).map(({ route }) => route)).toEqual([darkWebRoutes.removeBreachList]);
  });
});
