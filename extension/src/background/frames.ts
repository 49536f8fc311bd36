import type { CommandMessage, Commands } from '../messaging/commands.ts';
import type { Frame } from '../messaging/messages.ts';

/** Where a frame is now. */
export interface Page {
  /** Its address, or only its origin if it has inherited one, as `about:blank` does. */
  url: URL;
  isSandboxed: boolean;
  /** The addresses of the frames around it, the top page last. */
  ancestors: URL[];
}

type Listed = Pick<chrome.webNavigation.GetAllFrameResultDetails, 'url' | 'parentFrameId'>;

/** Chromium does not list a `blob:` frame, behind which a page could hide. It is put down as nobody's. */
function ancestorsOf({ parentFrameId }: Listed, byId: Map<number, Listed>): URL[] {
  if (parentFrameId < 0) return [];
  const parent = byId.get(parentFrameId);
  if (parent) return [URL.parse(parent.url) ?? new URL('about:blank'), ...ancestorsOf(parent, byId)];
  const top = URL.parse(byId.get(0)?.url ?? '');
  return [new URL('blob:'), ...(top ? [top] : [])];
}

/** Undefined once the frame has gone on to another document, or is not being shown. */
export async function locate({ tabId, frameId, documentId, origin }: Frame): Promise<Page | undefined> {
  const frames = (await chrome.webNavigation.getAllFrames({ tabId }).catch(() => null)) ?? [];
  const byId = new Map(frames.map((frame) => [frame.frameId, frame]));
  const own = byId.get(frameId);
  // Firefox lists only the frames that are shown, and has no such field.
  const { documentLifecycle = 'active' }: { documentLifecycle?: string } = own ?? {};
  if (own?.documentId !== documentId || documentLifecycle !== 'active') return undefined;

  const address = URL.parse(own.url) ?? new URL('about:blank');
  const isSandboxed = origin === 'null';
  const isOwnAddress = address.origin === origin && address.protocol !== 'blob:';
  return {
    url: isSandboxed || isOwnAddress ? address : new URL(origin),
    isSandboxed,
    ancestors: ancestorsOf(own, byId),
  };
}

/** Only that very document gets it. Resolves to undefined if it has gone. */
export function sendCommand<Name extends keyof Commands>(
  { tabId, documentId, origin }: Frame,
  command: Name,
  input: Parameters<Commands[Name]>[0],
): Promise<ReturnType<Commands[Name]> | undefined> {
  return chrome.tabs
    .sendMessage<CommandMessage, ReturnType<Commands[Name]> | null>(tabId, { command, input, origin }, { documentId })
    .then(
      (answer) => answer ?? undefined,
      () => undefined,
    );
}
