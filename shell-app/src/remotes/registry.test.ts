import { expect, it, onTestFinished, vi } from 'vitest';
import { loadRegistry } from './registry.ts';

it('names the field of a listing that is not valid, under hot reload', async () => {
  const remote = {
    name: 'mf-notes',
    entry: '/remotes/mf-notes/entry.js',
    requires: { platform: '^1.7.0', ui: '^1.7.0' },
    routes: [],
    menu: [],
    widgets: [],
    settings: [{ tab: 'My Notes', module: 'Panel', title: 'Notes', order: 1 }],
  };
  const logged = vi.spyOn(console, 'error').mockReturnValue();
  vi.stubGlobal('IS_DEVELOPMENT', true).stubGlobal('fetch', async () => Response.json({ remotes: [remote] }));
  onTestFinished(() => {
    vi.unstubAllGlobals();
    logged.mockRestore();
  });
  await loadRegistry();
  await vi.waitFor(() => expect(logged).toHaveBeenCalledWith(expect.stringContaining('remotes[0].settings[0].tab')));
});
