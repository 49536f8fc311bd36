import { type ItemSummary, mainSecretOf, webAddress } from '@holdfast/vault-core/items';

export type Intent = 'secret' | 'username' | 'code' | 'site' | 'item';

export type Action =
  /** `key` is as for `copyEntry`. */
  | { kind: 'copy'; label: string; key: string }
  | { kind: 'site'; label: string; address: string }
  | { kind: 'item'; label: string };

export const SHORTCUTS: Record<Intent, string> = {
  secret: 'Enter',
  username: 'Shift+Enter',
  code: 'Alt+Enter',
  site: 'Control+Shift+Enter',
  item: 'Control+Enter',
};

export function intentOf(keys: Pick<KeyboardEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>): Intent {
  if (keys.ctrlKey || keys.metaKey) return keys.shiftKey ? 'site' : 'item';
  if (keys.shiftKey) return 'username';
  return keys.altKey ? 'code' : 'secret';
}

/** What can be done with an item, in the order of its buttons. */
export function actionsOf(item: ItemSummary): Map<Intent, Action> {
  const [secret, address] = [mainSecretOf(item.type), webAddress(item.siteUrl ?? '')];
  const actions = new Map<Intent, Action>();
  if (item.username) actions.set('username', { kind: 'copy', label: 'Username', key: 'username' });
  else if (item.networkName) actions.set('username', { kind: 'copy', label: 'Network Name', key: 'wifi.ssid' });
  if (secret && item.hasMainSecret) actions.set('secret', { kind: 'copy', ...secret });
  if (item.hasTotp && !item.isTotpBroken) actions.set('code', { kind: 'copy', label: 'Code', key: 'code' });
  if (address) actions.set('site', { kind: 'site', label: 'Open site', address });
  return actions.set('item', { kind: 'item', label: 'Show item' });
}

/** Enter shows an item that has nothing to copy. No other key stands in for another. */
export function actionFor(item: ItemSummary, intent: Intent): Action | undefined {
  const actions = actionsOf(item);
  return actions.get(intent === 'secret' && !actions.has(intent) ? 'item' : intent);
}
