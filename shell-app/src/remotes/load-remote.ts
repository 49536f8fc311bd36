import { HoldfastError, type Remote } from '@holdfast/contracts';
import { satisfies } from 'compare-versions';
import type { ComponentType } from 'react';
import { federation } from './federation.ts';
import { loadedEntries } from './registry.ts';

/** The hash of each entry that may be loaded. Its chunks' hashes are inside it. */
const integrityOf = new Map<string, string>();
const failed = new Set<string>();

const scriptPolicy = window.trustedTypes?.createPolicy('holdfast', {
  createScriptURL: (url) => (integrityOf.has(url) ? url : null),
});

federation.registerPlugins([
  {
    name: 'entry-integrity',
    createScript({ url }) {
      const integrity = integrityOf.get(url);
      if (integrity === undefined) throw new Error(`${url} is not in the registry.`);
      const script = document.createElement('script');
      script.crossOrigin = 'anonymous';
      // Under hot reload the entry changes without the registry being read again.
      if (!IS_DEVELOPMENT) script.integrity = integrity;
      script.src = scriptPolicy?.createScriptURL(url) ?? url;
      return script;
    },
  },
]);

function requireLoadable({ integrity = '', requires }: Remote): string {
  // A browser ignores a hash that it cannot read, and would load the script unchecked.
  if (!IS_DEVELOPMENT && !/^sha384-[A-Za-z0-9+/]{64}$/.test(integrity)) {
    throw new HoldfastError('remote-unsigned', 'It was released without an integrity hash, so it was not run.');
  }
  if (!satisfies(SHARED_VERSIONS.platform, requires.platform) || !satisfies(SHARED_VERSIONS.ui, requires.ui)) {
    throw new HoldfastError('remote-incompatible', 'It needs another version of Holdfast. Reload the page to get it.');
  }
  return integrity;
}

export async function loadRemoteModule(remote: Remote, module: string): Promise<{ default: ComponentType }> {
  const name = remote.name.replaceAll('-', '_');
  const entry = new URL(remote.entry, location.origin).href;
  const isNew = !integrityOf.has(entry);
  integrityOf.set(entry, requireLoadable(remote));
  loadedEntries.set(remote.name, remote.entry);
  // The runtime remembers a failure until the remote is registered again.
  if (failed.delete(name) || isNew) federation.registerRemotes([{ name, entry }], { force: !isNew });
  try {
    const loaded = await federation.loadRemote<{ default: ComponentType }>(`${name}/${module}`);
    if (!loaded) throw new Error(`${remote.name} has no module ${module}.`);
    return loaded;
  } catch (error) {
    console.error(`The remote ${remote.name} did not load.`, error);
    failed.add(name);
    throw error;
  }
}
