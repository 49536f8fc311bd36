/** The Module Federation host, with the shell's copies of the packages that web-build leaves out of every remote. */
import * as platform from '@holdfast/platform';
import * as ui from '@holdfast/ui';
import * as controls from '@holdfast/ui/controls';
import * as overlays from '@holdfast/ui/overlays';
import * as router from '@holdfast/ui/router';
import * as runtimeCore from '@module-federation/runtime-core';
import * as reactQuery from '@tanstack/react-query';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';

const SHARED = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  '@tanstack/react-query': reactQuery,
  '@holdfast/platform': platform,
  '@holdfast/ui': ui,
  '@holdfast/ui/controls': controls,
  '@holdfast/ui/overlays': overlays,
  '@holdfast/ui/router': router,
};

// A remote that is built with `externalRuntime` looks for the runtime under this name.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });

export const federation = new runtimeCore.ModuleFederation({
  name: 'shell',
  remotes: [],
  // The default waits for every remote, so one that is down would stop the others.
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(
    Object.entries(SHARED).map(([name, module]) => [
      name,
      // Any version will do. The real ones are checked against the registry's `requires`, before a remote is fetched.
      { version: '1.0.0', lib: () => module, shareConfig: { singleton: true, requiredVersion: false as const } },
    ]),
  ),
});
