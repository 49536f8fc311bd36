/**
 * A private authority that can vouch for one name and nothing else, so that trusting it risks no other site.
 * Some systems ignore the name constraints in a root that they trust. So the root signs one issuer with the same constraints, which
 * every system must honour, and the root's key is never stored.
 */
import 'reflect-metadata';
import { createPrivateKey, KeyObject, webcrypto, X509Certificate } from 'node:crypto';
import { AsnConvert } from '@peculiar/asn1-schema';
import {
  GeneralName,
  GeneralSubtree,
  GeneralSubtrees,
  id_ce_nameConstraints,
  NameConstraints,
} from '@peculiar/asn1-x509';
import * as x509 from '@peculiar/x509';

/** Each in PEM form. `key` is the issuer's. */
export interface AuthorityPems {
  root: string;
  issuer: string;
  key: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const AUTHORITY_DAYS = 20 * 365;
/** Apple's systems refuse more than 825. */
const LEAF_DAYS = 90;
const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

const inDays = (days: number) => new Date(Date.now() + days * DAY_MS);
const newKeys = () => webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
const pemOf = (key: webcrypto.CryptoKey) => KeyObject.from(key).export({ type: 'pkcs8', format: 'pem' }).toString();
const forServers = () => new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]);

/** A kind of name that the constraints do not mention is allowed without limit, so each kind is mentioned. */
function limitedTo(name: string): x509.Extension {
  const subtrees = (...names: Partial<GeneralName>[]) =>
    new GeneralSubtrees(names.map((each) => new GeneralSubtree({ base: new GeneralName(each) })));
  const constraints = new NameConstraints({
    permittedSubtrees: subtrees({ dNSName: name }, { rfc822Name: name }, { uniformResourceIdentifier: name }),
    excludedSubtrees: subtrees({ iPAddress: '0.0.0.0/0' }, { iPAddress: '::/0' }),
  });
  return new x509.Extension(id_ce_nameConstraints, true, AsnConvert.serialize(constraints));
}

export async function createAuthority(name: string): Promise<AuthorityPems> {
  const [rootKeys, issuerKeys] = [await newKeys(), await newKeys()];
  const rootName = `CN=Holdfast on ${name}`;
  async function sign(subject: string, { publicKey }: webcrypto.CryptoKeyPair, authoritiesBelow: number) {
    const certificate = await x509.X509CertificateGenerator.create({
      subject,
      issuer: rootName,
      publicKey,
      signingKey: rootKeys.privateKey,
      signingAlgorithm: ALGORITHM,
      // It must outlive a clock that was wrong on the day it was made.
      notBefore: inDays(-365),
      notAfter: inDays(AUTHORITY_DAYS),
      extensions: [
        new x509.BasicConstraintsExtension(true, authoritiesBelow, true),
        new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
        forServers(),
        limitedTo(name),
        await x509.SubjectKeyIdentifierExtension.create(publicKey),
        await x509.AuthorityKeyIdentifierExtension.create(rootKeys.publicKey),
      ],
    });
    return `${certificate.toString('pem')}\n`;
  }
  return {
    root: await sign(rootName, rootKeys, 1),
    issuer: await sign(`CN=Holdfast issuer on ${name}`, issuerKeys, 0),
    key: pemOf(issuerKeys.privateKey),
  };
}

/** A server's certificate with its chain, and its key. It starts a day early, for devices whose clocks are behind. */
export async function issueLeaf(authority: AuthorityPems, name: string, days = LEAF_DAYS) {
  const [keys, issuer] = [await newKeys(), new x509.X509Certificate(authority.issuer)];
  const issuerKey = createPrivateKey(authority.key).export({ type: 'pkcs8', format: 'der' });
  const leaf = await x509.X509CertificateGenerator.create({
    subject: `CN=${name}`,
    issuer: issuer.subjectName,
    publicKey: keys.publicKey,
    signingKey: await webcrypto.subtle.importKey('pkcs8', issuerKey, ALGORITHM, false, ['sign']),
    signingAlgorithm: ALGORITHM,
    notBefore: inDays(-1),
    notAfter: inDays(days),
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      forServers(),
      new x509.SubjectAlternativeNameExtension([{ type: 'dns', value: name }]),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
    ],
  });
  // The root goes along, so that "holdfast login --trust" can find it by its fingerprint.
  return { cert: `${leaf.toString('pem')}\n${authority.issuer}${authority.root}`, key: pemOf(keys.privateKey) };
}

/** The authority in a file's text. Undefined if a part is missing, or does not belong with the others. */
export function readAuthority(text: string): AuthorityPems | undefined {
  const blocks = text.replaceAll('\r', '').match(/-----BEGIN [^]+?-----END [A-Z ]+-----/g) ?? [];
  const [root = '', issuer = '', key = ''] = blocks.map((block) => `${block}\n`);
  try {
    const signed = new X509Certificate(issuer);
    const isWhole = signed.verify(new X509Certificate(root).publicKey) && signed.checkPrivateKey(createPrivateKey(key));
    return isWhole ? { root, issuer, key } : undefined;
  } catch {
    return undefined;
  }
}
