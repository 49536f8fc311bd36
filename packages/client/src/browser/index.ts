/** The adapters that the web app and the extension share. */
export { browserEvents, browserStorage, openChannel, storageFor } from './adapters.ts';
export { createDeviceToken, describeBrowser } from './device.ts';
export { openIdbPins, openWorkerSession, warmUpPins } from './idb-pins.ts';
