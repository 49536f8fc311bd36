import type { CommandHandlers, CommandMessage, Commands } from '../messaging/commands.ts';

const handlers = new Map<string, (input: never) => unknown>();

export function onCommands<Names extends keyof Commands>(added: CommandHandlers<Names>): void {
  for (const [name, handler] of Object.entries<(input: never) => unknown>(added)) handlers.set(name, handler);
}

/** A command that has no handler yet gets one from `loadMore`. */
export function serveCommands(loadMore: () => Promise<unknown>): void {
  chrome.runtime.onMessage.addListener(({ command, input, origin }: Partial<CommandMessage>, _, respond) => {
    if (!command || (origin !== undefined && origin !== window.origin)) return false;
    void (async () => {
      if (!handlers.has(command)) await loadMore();
      return handlers.get(command)?.(input as never);
    })()
      .catch(() => undefined)
      .then(respond);
    return true;
  });
}
