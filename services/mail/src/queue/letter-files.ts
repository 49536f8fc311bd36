import fs from 'node:fs/promises';
import path from 'node:path';
import { createFileOnce } from '@holdfast/service-kit';
import MailComposer from 'nodemailer/lib/mail-composer';
import type { NamedAddress } from '../tables.ts';
import { compose, type LetterRef, type QueuedLetter } from './compose.ts';

/** Where letters go without a mail server. A file's name starts with its user's id, so erasure needs no index. */
export function openLetterFiles(dataDir: string, from: NamedAddress) {
  const folder = path.join(dataDir, 'letters');
  const fileOf = ({ id, user_id }: LetterRef) => path.join(folder, `${user_id ?? 'visitor'}.${id}.eml`);

  return {
    write: async (letter: QueuedLetter): Promise<void> => {
      await fs.mkdir(folder, { recursive: true, mode: 0o700 });
      createFileOnce(fileOf(letter), await new MailComposer(compose(letter, from)).compile().build());
    },
    remove: (letter: LetterRef) => fs.rm(fileOf(letter), { force: true }),
    async removeAllOf(userId: string): Promise<void> {
      const names = await fs.readdir(folder).catch((error: unknown) => {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
        throw error;
      });
      for (const name of names)
        if (name.startsWith(`${userId}.`)) await fs.rm(path.join(folder, name), { force: true });
    },
  };
}

export type LetterFiles = ReturnType<typeof openLetterFiles>;
