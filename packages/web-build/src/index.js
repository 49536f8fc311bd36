export { remoteConfig } from './remote.js';
export { shellConfig } from './shell.js';
