import { clearLater, forgetCopy, withoutClearing } from './clearing.ts';

/** Safari allows a copy only within the click, so text that is still on its way is handed over as a promise. */
async function write(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string' || typeof ClipboardItem === 'undefined')
    return navigator.clipboard.writeText(await text);
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  await Promise.all([navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]), blob]);
}

/** For what comes from the vault. It is cleared again as soon as the browser allows. */
export function copy(text: string | Promise<string>): Promise<void> {
  return withoutClearing(async () => {
    await write(text);
    await clearLater(await text);
  });
}

/** For text that is no secret, and should stay. */
export function copyNonSecret(text: string): Promise<void> {
  return withoutClearing(() => write(text).then(forgetCopy));
}
