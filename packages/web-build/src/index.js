export { baseConfig } from './base.js';
export { remoteConfig } from './remote.js';
export { serviceWorkerConfigs, shellConfig, staticDevShellConfig } from './shell.js';
