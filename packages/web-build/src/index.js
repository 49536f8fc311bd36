export { remoteConfig } from './remote.js';
export { serviceWorkerConfigs, shellConfig } from './shell.js';
