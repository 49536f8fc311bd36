import { ApiError, type Device } from '@holdfast/contracts';

export const EXTENSION = 'extension';

/** A token never locks on the server and can be read by a script, so only the extension gets one, and it gets no cookie. */
export function requireSessionKind({ body, usesToken }: { body: { device: Device }; usesToken: boolean }): void {
  if (usesToken !== (body.device.type === EXTENSION))
    throw new ApiError('invalid-request', 'A browser extension signs in with a session token, and nothing else does.');
}

/** Or a browser's device token would get a session token, or an extension's a cookie outside the plan. */
export function requireSameKind(known: { type: string }, claimed: Device): void {
  if ((known.type === EXTENSION) !== (claimed.type === EXTENSION))
    throw new ApiError('invalid-request', 'This device token belongs to another type of device.');
}
