import { randomInt, X509Certificate } from 'node:crypto';
import path from 'node:path';
import { serverContext } from '@holdfast/gateway';
import { createFileOnce, ensurePrivateFolder, type Secrets, StartupError } from '@holdfast/service-kit';
import { createAuthority, issueLeaf, readAuthority } from './certificates.ts';

const [NAME_FILE, AUTHORITY_FILE] = ['lan-name', 'lan-authority'];
const RENEW_AFTER_MS = 30 * 24 * 60 * 60 * 1000;
/** Phones resolve only one word before `.local`. */
export const LAN_NAME = /^[a-z\d]([a-z\d-]{0,36}[a-z\d])?\.local$/;

/** Not the computer's own name, which its system announces already and may change. */
function newName(): string {
  const letters = 'bcdfghjkmnpqrstvwxz';
  return `holdfast-${Array.from({ length: 4 }, () => letters[randomInt(letters.length)]).join('')}.local`;
}

/** Browsers keep a vault's copy and its security keys under the name, so it is chosen once, and outlasts the authority. */
export function loadOrCreateName(secrets: Secrets, chosen: string | undefined): string {
  const file = secrets.pathOf(NAME_FILE);
  if (secrets.read(NAME_FILE) === undefined) {
    ensurePrivateFolder(path.dirname(file), 'HOLDFAST_SECRETS_DIR');
    createFileOnce(file, `${chosen ?? newName()}\n`);
  }
  const name = secrets.read(NAME_FILE) ?? '';
  if (!LAN_NAME.test(name)) throw new StartupError(`${file} must hold this server’s name, such as vault.local.`);
  if (chosen && chosen !== name) {
    throw new StartupError(
      `Devices know this server as ${name}, but PUBLIC_URL names ${chosen}. Unset it, or delete ${file} and ${AUTHORITY_FILE} beside it, and set up every device again.`,
    );
  }
  return name;
}

/** Makes the authority on first use. The server's own certificate lives only in memory, and is made anew each month. */
export async function openAuthority(secrets: Secrets, name: string) {
  const file = secrets.pathOf(AUTHORITY_FILE);
  if (secrets.read(AUTHORITY_FILE) === undefined) {
    const { root, issuer, key } = await createAuthority(name);
    createFileOnce(file, root + issuer + key);
  }
  const unusable = (fault: string) =>
    new StartupError(`${file} ${fault}, or delete it and have every device trust the new one.`);
  const authority = readAuthority(secrets.read(AUTHORITY_FILE) ?? '');
  if (!authority) throw unusable('is damaged. Put back a copy');
  const certificate = new X509Certificate(authority.root);
  if (!certificate.subject.endsWith(` ${name}`)) throw unusable(`is not for ${name}. Put back its ${NAME_FILE}`);
  if (Date.parse(certificate.validTo) < Date.now()) throw unusable('has expired. Check the clock');

  const issue = async () => ({ at: Date.now(), context: serverContext(await issueLeaf(authority, name)) });
  let leaf = await issue();
  return {
    certificate,
    context: () => leaf.context,
    async renewIfDue(): Promise<void> {
      const age = Date.now() - leaf.at;
      // A small computer often starts with a wrong clock, which then jumps either way.
      if (age < 0 || age > RENEW_AFTER_MS) leaf = await issue();
    },
  };
}
