/** Only the shell's service worker may stay. One that a remote registered, while servers allowed it, would outlive the remote. */
export async function removeForeignWorkers(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  for (const registration of await navigator.serviceWorker.getRegistrations())
    if (new URL(registration.scope).pathname !== '/') await registration.unregister();
}
