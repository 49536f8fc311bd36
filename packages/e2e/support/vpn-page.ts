import fs from 'node:fs';
import * as app from '../browser/actions.ts';

/** Goes as far as saving the file, and leaves the dialog open. */
export async function connectInBrowser(page, location, deviceName) {
  await app.button(page, `Connect a new device to ${location}`).click();
  await app.field(page, 'Device name').fill(deviceName);
  await app.button(app.dialog(page), 'Connect').click();
  const [saved] = await Promise.all([page.waitForEvent('download'), app.button(page, 'Download File').click()]);
  const text = fs.readFileSync(await saved.path(), 'utf8');
  return { name: saved.suggestedFilename(), text, privateKey: /PrivateKey = (.*)/.exec(text)[1] };
}
