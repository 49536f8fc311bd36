/** `holdfast start --lan`: HTTPS on a home network, with no domain. */
import { isIPv4 } from 'node:net';
import { fingerprintLines, isLocalUrl, type OwnHttps, readHttpsSettings, TRUST_PATHS } from '@holdfast/gateway';
import {
  checkOf,
  type Environment,
  GATEWAY_PORT,
  openSecrets,
  readCommonSettings,
  StartupError,
} from '@holdfast/service-kit';
import { printLink } from '../../shared/print-link.ts';
import { createAnnouncer } from './announce.ts';
import { loadOrCreateName, LAN_NAME, openAuthority } from './authority.ts';
import { listNetworks } from './networks.ts';

const HTTPS_PORT = 3443;

function readLanSettings(env: Environment) {
  // IPv4 alone: a home computer's IPv6 address can often be reached from the whole internet.
  const common = readCommonSettings({ ...env, HOST: env.HOST?.length ? env.HOST : '0.0.0.0' });
  const { host, publicUrl, port = GATEWAY_PORT, secretsDir } = common;
  const { files, port: httpsPort } = readHttpsSettings(env);
  if (files) throw new StartupError('--lan makes its own certificate. Leave it out, or unset HOLDFAST_TLS_CERT_FILE.');
  if (host !== '::' && (!isIPv4(host) || host.startsWith('127.')))
    throw new StartupError('With --lan, HOST must be this computer’s IPv4 address on the network. Or unset it.');
  const chosen = isLocalUrl(publicUrl) ? undefined : new URL(publicUrl);
  if (chosen && (chosen.protocol !== 'https:' || !LAN_NAME.test(chosen.hostname)))
    throw new StartupError(
      'With --lan, PUBLIC_URL must be like https://vault.local:3443, with a short name. Or unset it.',
    );
  return { host, port, secretsDir, chosen, httpsPort: httpsPort ?? (chosen ? Number(chosen.port || 443) : HTTPS_PORT) };
}

export async function openLan(env: Environment) {
  const { host, port, secretsDir, chosen, httpsPort } = readLanSettings(env);
  const secrets = openSecrets(secretsDir);
  const name = loadOrCreateName(secrets, chosen?.hostname);
  const { origin } = chosen ?? new URL(`https://${name}:${httpsPort}`);
  const authority = await openAuthority(secrets, name);
  const { certificate } = authority;
  const announcer = createAnnouncer(name, host);
  // By address, since a browser that has once been to the name will ask it only for HTTPS.
  const trustUrl = () => `http://${listNetworks(host)[0]?.address ?? name}:${port}${TRUST_PATHS.page}`;

  const https: OwnHttps = {
    address: { host, port: httpsPort, setting: 'HOLDFAST_HTTPS_PORT' },
    authority: { certificate, trustUrl },
    context: authority.context,
    async refresh(log) {
      await announcer.refresh(log);
      await authority.renewIfDue();
    },
    close: () => announcer.close(),
    check() {
      const { ok, problem } = checkOf('HTTPS');
      const fault = announcer.fault();
      if (fault) return problem(fault, `Until that is fixed, devices may not find ${origin}.`);
      const fingerprint = fingerprintLines(certificate).join(' ');
      return ok(`Serving ${origin}. Set a device up at ${trustUrl()}, with the fingerprint ${fingerprint}.`);
    },
  };

  return {
    env: { ...env, PUBLIC_URL: origin },
    https,
    localUrl: `http://localhost:${port}`,
    printSteps: () => {
      console.log(`On this computer, http://localhost:${port} works too.`);
      console.log('\nEach phone or other computer must first trust this server. Open this on it:');
      printLink(trustUrl());
      console.log('\nThe certificate that it installs must have this SHA-256 fingerprint:');
      for (const line of fingerprintLines(certificate)) console.log(`  ${line}`);
    },
  };
}
