/**
 * Whether the user has let this site use the clipboard unprompted. Only Chromium has such a permission, and its `state`
 * follows later changes. Asking for the state never raises a prompt.
 */
export async function clipboardPermission(): Promise<PermissionStatus | undefined> {
  try {
    return await navigator.permissions.query({ name: 'clipboard-read' as PermissionName });
  } catch {
    return undefined;
  }
}

/** Outside a click or a key press, Chromium would prompt. A browser too old to say has no such prompt. */
export function isWithinGesture(): boolean {
  return !('userActivation' in navigator) || navigator.userActivation.isActive;
}
