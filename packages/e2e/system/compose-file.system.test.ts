import fs from 'node:fs';
import path from 'node:path';
import { SERVICE_NAMES } from '@holdfast/contracts';
import { describe, expect, it } from 'vitest';
import { readCompose } from '../support/compose.ts';
import { ROOT } from '../support/stack.ts';

const PARTS = ['gateway', ...SERVICE_NAMES];
const namesOf = (services, isOne) => Object.keys(services).filter((name) => isOne(services[name]));

describe('docker-compose.yml', () => {
  it('has every part, and publishes only the gateway', () => {
    const { services } = readCompose();
    expect(Object.keys(services).sort()).toEqual(
      [...PARTS, 'dumps', 'postgres', 'nats', 'clamav', 'secrets', 'prepare'].sort(),
    );
    expect(namesOf(services, ({ ports }) => ports)).toEqual(['gateway']);
    expect(namesOf(services, (service) => service.container_name)).toEqual([]);
  });

  it('checks the health of all that stays up, and runs only the VPN node as root, in every profile', () => {
    const { services } = readCompose({}, ['*']);
    expect(namesOf(services, ({ profiles }) => profiles)).toEqual(['https', 's3', 'vpn-node']);
    expect(namesOf(services, ({ healthcheck }) => !healthcheck)).toEqual(['prepare', 'secrets']);
    expect(namesOf(services, ({ user = 'root' }) => /^(root|0)\b/.test(user))).toEqual(['vpn-node']);
  });

  it('passes on every documented setting that makes sense in a container', () => {
    const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
    const documented = new Set(read('docs/operator/settings.md').match(/(?<=`)(HOLDFAST|SMTP)_\w+(?=`)/g));
    // These name a file, are for a command or a team's service, or set up what Compose does itself.
    const isForOthers = /_(DIR|FILE|RULES|HTTPS_PORT|(RELEASE|SERVICE)_TOKEN|(REPLICA|SERVER)_URL)$/;
    expect(documented.size).toBeGreaterThan(20);
    const compose = read('docker-compose.yml');
    expect([...documented].filter((name) => !isForOthers.test(name) && !compose.includes(name))).toEqual([]);
  });

  it.each([
    ['SMTP_URL', 'mail'],
    ['HOLDFAST_HIBP_KEY', 'dark-web'],
    ['HOLDFAST_S3_SECRET_KEY', 'backup'],
    ['HOLDFAST_NODE_TOKEN', 'vpn-node'],
  ])('gives %s to %s alone', (setting, name) => {
    const { services } = readCompose({ [setting]: 'a-marker' }, ['*']);
    expect(namesOf(services, (service) => JSON.stringify(service).includes('a-marker'))).toEqual([name]);
  });
});
