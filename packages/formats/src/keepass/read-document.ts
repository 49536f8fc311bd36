/** The groups and entries of a KeePass document. */
import type { PortableItem } from '@holdfast/vault-core/items';
import { refusals } from '../errors.ts';
import type { Reading } from '../types.ts';
import { linkedAccounts } from './linked-accounts.ts';
import { readVersion, stringsOf, timeOf } from './read-entry.ts';
import { referenceResolver } from './references.ts';
import { childOf, childrenOf, textOf, type XmlNode } from './xml-tree.ts';

/** Every entry below a group repeats its name, so a long one would multiply. */
const MAX_PATH_LENGTH = 2000;

interface Place {
  path: string[];
  /** In the recycle bin, with the group that was moved there, if it came in one. */
  trash?: { movedGroup?: XmlNode };
}

function placedEntries(root: XmlNode, binId: string) {
  const found: (Place & { node: XmlNode })[] = [];
  const visit = (group: XmlNode, { path, trash }: Place) => {
    if (path.join('/').length > MAX_PATH_LENGTH)
      throw refusals.unreadable(
        'A group in this KeePass file has a name too long for a tag. Shorten it, and try again.',
      );
    for (const node of group.children ?? []) {
      if (node.tagName === 'Entry') found.push({ node, path, trash });
      if (node.tagName !== 'Group') continue;
      if (/[^A=]/.test(binId) && textOf(node, 'UUID').trim() === binId) visit(node, { path: [], trash: {} });
      // The top group is the database itself.
      else if (group === root) visit(node, { path });
      else
        visit(node, {
          path: [...path, textOf(node, 'Name')],
          trash: trash && { movedGroup: trash.movedGroup ?? node },
        });
    }
  };
  visit(root, { path: [] });
  return found;
}

/** When the current password first appears. `versions` start with the latest. */
function passwordChangedAt(versions: PortableItem[]): string | undefined {
  const password = versions[0]?.item.password;
  const before = versions.findIndex(({ item }) => item.password !== password);
  return password && before > 0 ? versions[before - 1]?.savedAt : undefined;
}

export function readDocument(file: XmlNode, format: string): Reading {
  const root = childOf(file, 'Root');
  if (file.tagName !== 'KeePassFile' || !root)
    throw refusals.unreadable('This XML is not a KeePass 2 export. Export it as “KeePass XML (2.x)”.');
  const placed = placedEntries(root, textOf(childOf(file, 'Meta'), 'RecycleBinUUID').trim());
  const targets = placed
    .toSorted((a, b) => Number(Boolean(a.trash)) - Number(Boolean(b.trash)))
    .map(({ node }) => ({ uuid: textOf(node, 'UUID').trim(), strings: stringsOf(node) }));
  const resolve = referenceResolver(targets);
  const links = linkedAccounts(targets, resolve);
  const warnings: string[] = [];

  const entries = placed.map(({ node, path, trash }, index) => {
    const [where, folder] = [`Entry ${index + 1}`, path.join('/')];
    const { item, savedAt, hasLooseReference } = readVersion(node, folder, resolve);
    if (hasLooseReference)
      warnings.push(
        `${where} (${item.siteName}) refers to a value that cannot be found, so it keeps the {REF:…} text.`,
      );
    const history = childrenOf(childOf(node, 'History'), 'Entry')
      .map((each) => readVersion(each, folder, resolve))
      .map((each) => ({ savedAt: each.savedAt, item: each.item }))
      .reverse();
    const changedAt = passwordChangedAt([{ item, savedAt }, ...history]);
    if (changedAt) item.passwordChangedAt = changedAt;
    const link = links.get(textOf(node, 'UUID').trim());
    if (link) item.linkedAccount = link;
    if (trash)
      item.deletedAt = timeOf(trash.movedGroup ?? node, 'LocationChanged') ?? savedAt ?? new Date().toISOString();
    const attachments = childrenOf(node, 'Binary').map((each) => textOf(each, 'Key'));
    return {
      where,
      item,
      savedAt,
      ...(history.length > 0 && { history }),
      ...(attachments.length > 0 && { attachments }),
    };
  });
  return { format, entries, skipped: [], warnings };
}
