import { afterAll, beforeEach, expect } from 'vitest';
import {
  breach,
  openDarkWeb,
  startDirectoryServer,
  startHibpServer,
  startResourcesServer,
  startXposedOrNotServer,
} from './harness.ts';

export const [CANVA, ZYNGA] = [breach('Canva'), breach('Zynga', { DataClasses: ['Usernames'] })];

/** The service and a stand-in for each source, reset before each test of the file. */
export async function useDarkWeb() {
  const [hibp, xon, directory, resources] = [
    await startHibpServer(),
    await startXposedOrNotServer(),
    await startDirectoryServer(),
    await startResourcesServer(),
  ];
  const service = await openDarkWeb({
    ...hibp.settings,
    ...xon.settings,
    ...directory.settings,
    ...resources.settings,
  });
  expect([...hibp.requests, ...xon.requests, ...directory.requests, ...resources.requests]).toEqual([]);
  beforeEach(async () => {
    for (const standIn of [hibp, xon, directory, resources]) Object.assign(standIn, { fault: undefined, requests: [] });
    await service.reset();
  });
  afterAll(async () => {
    await service.close();
    for (const standIn of [hibp, xon, directory, resources]) standIn.close();
  });
  return { service, hibp, xon, directory, resources };
}
