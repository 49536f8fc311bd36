/** Match rules as KeePassXC's browser integration has them. */
import { type Item, type MatchRule, matchRuleOf, webAddress } from '@holdfast/vault-core/items';
import { isObject, listOf, parseJson } from '../readers/json.ts';
import { PATTERN_WARNING } from '../readers/match-rules.ts';
import type { Hints } from './conventions.ts';
import { childOf, childrenOf, textOf, type XmlNode } from './xml-tree.ts';

/** In the custom data of an entry or a group. */
export const HIDE_KEY = 'BrowserHideEntry';
const QUOTED = /^"(https?:\/\/.+)"$/is;
const WILDCARD = /^(https?:\/\/.*)?\*/is;
const HTTP_AUTH_WARNING =
  'it is only for a browser’s own sign-in box, which Holdfast does not fill. Its addresses are set to “Never”.';

export const customData = (node: XmlNode, key: string): string =>
  textOf(
    childrenOf(childOf(node, 'CustomData'), 'Item').find((each) => textOf(each, 'Key') === key),
    'Value',
  );

function deniedHosts(entry: XmlNode): unknown[] {
  const settings = parseJson(customData(entry, 'KeePassXC-Browser Settings') || '{}');
  return isObject(settings) ? listOf(settings.Deny) : [];
}

/** `strings` are the entry's addresses by their keys. Quotes and wildcards count only in the additional ones. */
export function readAddresses(entry: XmlNode, strings: [string, string][], hints: Hints, isGroupHidden: boolean) {
  const isForHttpAuth = customData(entry, 'BrowserOnlyHttpAuth') === 'true';
  const isHidden = isGroupHidden || isForHttpAuth || customData(entry, HIDE_KEY) === 'true';
  const [denied, hinted] = [new Set(deniedHosts(entry)), new Map(hints.rules)];
  const warnings = isForHttpAuth ? [HTTP_AUTH_WARNING] : [];
  const urls = strings.map(([key, text]) => {
    const quoted = key === 'URL' ? undefined : QUOTED.exec(text.trim())?.[1];
    const url = quoted ?? text;
    const address = denied.size > 0 && webAddress(url);
    if (isHidden || (address && denied.has(new URL(address).hostname))) return { url, match: 'never' };
    if (quoted) return { url, match: 'exact' };
    // In an entry that Holdfast wrote, a star is only text.
    if (key === 'URL' || hints.type !== undefined || !WILDCARD.test(url)) return { url, match: hinted.get(key) };
    warnings.push(PATTERN_WARNING);
    return { url, match: 'never' };
  });
  return { urls, warnings };
}

/** An item's addresses as strings. `rules` are those that KeePassXC has no way to say. */
export function layOutAddresses({ urls = [] }: Item, hasPasskey: boolean) {
  // Hiding an entry would also hide its passkey.
  const isHidden = !hasPasskey && urls.length > 0 && urls.every((address) => matchRuleOf(address) === 'never');
  const rules: [key: string, rule: MatchRule][] = [];
  const strings = urls.map((address, index): [string, string] => {
    const [key, rule] = [index === 0 ? 'URL' : `KP2A_URL_${index}`, matchRuleOf(address)];
    const quoted = `"${address.url}"`;
    if (rule === 'exact' && index > 0 && QUOTED.test(quoted)) return [key, quoted];
    if (rule && !isHidden) rules.push([key, rule]);
    return [key, address.url];
  });
  return { strings, rules, isHidden };
}
