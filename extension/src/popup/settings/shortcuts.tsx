import { Button } from '@holdfast/ui';
import { useEffect, useState } from 'react';
import { openTab } from '../shared/open-tab.ts';

function openShortcutSettings(): void {
  // Firefox has a call for it, and lets no extension open its own pages by address.
  const { openShortcutSettings: open } = chrome.commands as { openShortcutSettings?: () => Promise<void> };
  if (open) void open();
  else openTab('chrome://extensions/shortcuts');
}

/** The keys that the browser has really given, which may be none if another extension had them first. */
export function useShortcuts(): chrome.commands.Command[] | undefined {
  const [commands, setCommands] = useState<chrome.commands.Command[]>();
  useEffect(() => void chrome.commands.getAll().then(setCommands), []);
  return commands;
}

export function Shortcuts({ commands }: { commands: chrome.commands.Command[] }) {
  return (
    <section aria-label="Shortcuts">
      <header>
        <h2>Shortcuts</h2>
        <Button type="link" size="small" aria-label="Change shortcuts" onClick={openShortcutSettings}>
          Change
        </Button>
      </header>
      {commands.map(({ name, description, shortcut }) => (
        <p key={name} className="option">
          {name === '_execute_action' ? 'Open Holdfast' : description}
          {shortcut ? <kbd>{shortcut}</kbd> : <span className="hf-muted">Not set</span>}
        </p>
      ))}
    </section>
  );
}
