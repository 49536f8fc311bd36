import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import {
  call,
  CONTACT,
  contact,
  emails,
  filesOf,
  operator,
  publishAccount,
  rows,
  service,
  useMail,
  userId,
} from '../../testing/harness.ts';

useMail();

describe('a contact message', () => {
  it('is saved with its account, and deleted with its file', async () => {
    await publishAccount();
    expect((await contact()).body).toEqual({ success: true, message: expect.stringMatching(/saved for the operator/) });
    expect((await emails())[0].text).toContain('Signed in: yes, as ada');
    const [{ id }] = await rows('messages');
    expect((await operator('GET', `/${id}`)).body).toMatchObject({ ...CONTACT, account: { username: 'ada' } });
    expect((await call('DELETE', `/api/operator/messages/${id}`)).body.code).toBe('operator-only');
    await operator('DELETE', `/${id}`);
    expect([await rows('messages'), await rows('letters'), filesOf(userId)]).toEqual([[], [], []]);
    expect((await operator('DELETE', `/${id}`)).status).toBe(404);
  });

  it.each([
    [{ name: ' \n' }, 'Name is required'],
    [{ email: 'a@example.test, b@example.test' }, 'Please enter a valid email'],
    [{ email: 'a@example.test\r\nBcc: b@example.test' }, 'Please enter a valid email'],
    [{ subject: 'a\0b' }, 'Subject has a character that is not text'],
    [{ message: 'half \ud83d' }, 'Message has a character that is not text'],
    [{ message: 'x'.repeat(10_001) }, 'Message must be at most 10,000 characters'],
  ])('is refused with its cause, case %#', async (change, cause) => {
    expect(await contact(change)).toMatchObject({ status: 400, body: { message: expect.stringContaining(cause) } });
    expect(await rows('messages')).toEqual([]);
  });

  it('is limited by account, and by address', async () => {
    async function statuses(count, options) {
      const answers = await Promise.all(Array.from({ length: count }, () => contact({}, options())));
      return answers.map(({ status }) => status).sort();
    }
    expect(await statuses(6, () => ({ address: randomUUID() }))).toEqual([...Array(5).fill(200), 429]);
    expect(await statuses(11, () => ({ userId: undefined }))).toEqual([...Array(10).fill(200), 429]);
    expect(await emails()).toHaveLength(5);
  });

  it('is listed a page at a time, the newest first', async () => {
    await service.sql(`insert into mail.messages (name, email, subject, message, received_at)
      select 'Ada', 'ada@example.test', n, 'Text', now() + n * interval '1 minute' from generate_series(1, 51) n`);
    const page = async (number) =>
      (await operator('GET', `?page=${number}`)).body.messages.map(({ subject }) => subject);
    expect(await page(1)).toEqual(Array.from({ length: 50 }, (_, index) => String(51 - index)));
    expect((await page(2))[0]).toBe('1');
  });
});
