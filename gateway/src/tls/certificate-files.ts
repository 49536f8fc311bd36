import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { checkOf, codeOf, StartupError } from '@holdfast/service-kit';
import type { OwnHttps } from './own-https.ts';
import { serverContext } from './server-context.ts';

export interface CertificateFiles {
  certFile: string;
  keyFile: string;
}

const WARNING_MS = 14 * 24 * 60 * 60 * 1000;
const PEM_BLOCK = /-----BEGIN [^]+?-----END [A-Z ]+-----/g;

const read = (file: string, setting: string) =>
  readFile(file, 'utf8').catch((error: unknown) => {
    throw new StartupError(`Cannot read ${file} (${codeOf(error)}). Check ${setting}, and the file’s permissions.`);
  });

/** The library's own messages name neither the file nor the remedy. */
function orStartupError<Result>(attempt: () => Result, failure: string): Result {
  try {
    return attempt();
  } catch {
    throw new StartupError(failure);
  }
}

/** Refuses any pair that browsers would refuse, whoever signed it. */
function openPair(cert: string, key: string, { certFile, keyFile }: CertificateFiles, host: string) {
  const notCertificates = `${certFile} is not a whole certificate chain in PEM form.`;
  const leaf = orStartupError(() => new X509Certificate(cert), notCertificates);
  // Or a chain that is still being written would pass, without the link that browsers need.
  if (/^-/m.test(cert.replace(PEM_BLOCK, ''))) throw new StartupError(notCertificates);
  const privateKey = orStartupError(
    () => createPrivateKey({ key, passphrase: '' }),
    `${keyFile} is not a private key in PEM form, or it has a passphrase.`,
  );
  if (!leaf.checkPrivateKey(privateKey)) throw new StartupError(`${keyFile} is not the key of ${certFile}.`);
  const [from, until] = [Date.parse(leaf.validFrom), Date.parse(leaf.validTo)];
  if (Date.now() > until) throw new StartupError(`${certFile} expired on ${new Date(until).toUTCString()}.`);
  if (Date.now() < from)
    throw new StartupError(`${certFile} is not valid until ${new Date(from).toUTCString()}. Check the clock.`);
  if (!(isIP(host) ? leaf.checkIP(host) : leaf.checkHost(host, { subject: 'never' })))
    throw new StartupError(`${certFile} is for ${leaf.subjectAltName ?? 'no name'}, but PUBLIC_URL names ${host}.`);
  const context = orStartupError(
    () => serverContext({ cert, key }),
    `${certFile} has a damaged certificate in its chain, or too weak a key.`,
  );
  return { cert, key, context, from, until };
}

/**
 * The files are read again by name, and not watched, since renewal tools swap links and whole folders. The pair in use
 * stays until the new one is good.
 */
export async function openCertificateFiles(
  files: CertificateFiles,
  publicUrl: string,
): Promise<Omit<OwnHttps, 'address'>> {
  const host = new URL(publicUrl).hostname.replace(/^\[|\]$/g, '');
  const readBoth = async () =>
    [await read(files.certFile, 'HOLDFAST_TLS_CERT_FILE'), await read(files.keyFile, 'HOLDFAST_TLS_KEY_FILE')] as const;
  let pair = openPair(...(await readBoth()), files, host);
  let failure: string | undefined;

  return {
    context: () => pair.context,
    async refresh(log) {
      try {
        const [cert, key] = await readBoth();
        if (cert !== pair.cert || key !== pair.key) {
          pair = openPair(cert, key, files, host);
          log.info({ until: new Date(pair.until) }, 'Serving a renewed certificate');
        }
        failure = undefined;
      } catch (error) {
        if (!(error instanceof StartupError)) throw error;
        if (failure !== error.message) log.warn({ reason: error.message }, 'Keeping the certificate in use');
        failure = error.message;
      }
    },
    check() {
      const { ok, problem } = checkOf('HTTPS');
      const left = pair.until - Date.now();
      const expiry = `${left < 0 ? 'expired' : 'expires'} on ${new Date(pair.until).toUTCString()}`;
      if (failure)
        return problem(`${failure} The certificate in use ${expiry}.`, 'Fix the files. No restart is needed.');
      // Some certificates last only days, and are renewed with a third of that left.
      if (left < Math.min(WARNING_MS, (pair.until - pair.from) / 4))
        return problem(`The certificate ${expiry}.`, `Renew ${files.certFile}. No restart is needed.`);
      return ok(`Serving ${publicUrl}, with a certificate that ${expiry}.`);
    },
  };
}
