import fs from 'node:fs/promises';
import path from 'node:path';
import { createFileOnce } from '@holdfast/service-kit';
import MailComposer from 'nodemailer/lib/mail-composer';
import type { NamedAddress } from '../tables.ts';
import { compose, type EmailRef, type QueuedEmail } from './compose.ts';

/** Where emails go without a mail server. A file's name starts with its user's id, so erasure needs no index. */
export function openEmailFiles(dataDir: string, from: NamedAddress) {
  const folder = path.join(dataDir, 'letters');
  const fileOf = ({ id, user_id }: EmailRef) => path.join(folder, `${user_id ?? 'visitor'}.${id}.eml`);

  return {
    write: async (email: QueuedEmail): Promise<void> => {
      await fs.mkdir(folder, { recursive: true, mode: 0o700 });
      createFileOnce(fileOf(email), await new MailComposer(compose(email, from)).compile().build());
    },
    remove: (email: EmailRef) => fs.rm(fileOf(email), { force: true }),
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

export type EmailFiles = ReturnType<typeof openEmailFiles>;
