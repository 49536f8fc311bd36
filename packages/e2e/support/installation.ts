import { createClient, createMemoryFileStore, createMemoryLocks } from '@holdfast/client';
import { createApi } from '@holdfast/contracts';
import { createMemoryStore } from '@holdfast/vault-core';
import { loginServices } from '@holdfast/vault-core/testing';
import { onTestFinished } from 'vitest';
import { newProfile } from './client.ts';

/** What one device stores. Each `start` is a fresh client over it, as after a process has been ended. */
export function newInstallation(baseUrl) {
  const profile = newProfile(baseUrl);
  const [stores, fileStores, locks] = [new Map(), new Map(), createMemoryLocks()];
  let session = 'null';
  const adapters = {
    api: (options) => createApi({ ...options, fetch: profile.fetch }),
    openStore: (id) => stores.get(id) ?? stores.set(id, createMemoryStore()).get(id),
    openFileStore: (id) => fileStores.get(id) ?? fileStores.set(id, createMemoryFileStore()).get(id),
    openPins: () => profile.pins,
    locks,
    loginServices,
    // As text, so that nothing but plain data can carry over.
    session: {
      read: async () => JSON.parse(session) ?? undefined,
      write: async (next) => void (session = JSON.stringify(next ?? null)),
    },
  };

  function start(options) {
    const client = createClient({ ...adapters, automatic: false, ...options });
    onTestFinished(client.close);
    return client;
  }

  return { profile, device: profile.device, adapters, start };
}

/** Records what a client listens to, and lets a test speak for the server. */
export function fakeEvents() {
  const [streams, channels] = [new Set(), new Set()];
  return {
    streams,
    channels,
    send: (event) => streams.forEach((listener) => listener.onMessage(JSON.stringify(event))),
    openStream(_, listener) {
      streams.add(listener);
      return () => streams.delete(listener);
    },
    openChannel(name, onMessage) {
      const own = { name, onMessage };
      channels.add(own);
      return {
        post: (message) => channels.forEach((each) => each !== own && each.name === name && each.onMessage(message)),
        close: () => channels.delete(own),
      };
    },
  };
}

export const addLogin = ({ items }, siteName) => items.add({ type: 'login', siteName });

export const namesIn = async ({ items }) => (await items.list({}, 0, Infinity)).items.map(({ siteName }) => siteName);
