import { LIMITS } from '@holdfast/contracts';
import { formatBytes, formatNumber } from '@holdfast/humanize';
import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

export default function ItemsHelp() {
  return (
    <>
      <HelpTopic title="Adding and editing">
        <p>
          Choose Add Password in the <Link to="/vault">vault</Link>. An item is a login, a secure note, a card, an
          identity, a Wi-Fi network or a PIN. More options has tags, custom fields and, for a login, the authenticator
          key for one-time codes. A vault holds up to {formatNumber(LIMITS.vaultItems)} items.
        </p>
        <p>
          Open an item to edit it. What you have typed comes back after a reload or a lock. Every edit keeps the earlier
          version in the item’s History, where you can restore a single value or all of it. If two devices change the
          same field, the item is marked Conflict and you choose which value to keep.
        </p>
      </HelpTopic>
      <HelpTopic title="Attaching files">
        <p>
          Open any item and choose Attach a file, or drop one on it. On a phone you can take a photo. Each file can be
          up to {formatBytes(LIMITS.attachmentBytes, { binary: true })}, and is encrypted before it leaves your device.
        </p>
        <p>
          Pictures have a preview. A file that you have opened once also opens offline. A removed file stays in the
          item’s History, and takes room until the item is deleted from the trash.
        </p>
      </HelpTopic>
      <HelpTopic title="Searching and sorting">
        <p>
          Search looks in names, usernames, addresses, tags and notes, but never in passwords. The best match comes
          first. Sort the list by name, strength or last updated.
        </p>
        <p>
          From any page, <kbd>Ctrl</kbd> <kbd>K</kbd> finds an item. Then <kbd>Enter</kbd> copies its password, and{' '}
          <kbd>Shift</kbd> <kbd>Enter</kbd> its username. It remembers the item, so you search only once.
        </p>
      </HelpTopic>
      <HelpTopic title="Sharing, moving and copying">
        <p>
          Open an item and choose Share to give it to someone on your <Link to="/people">People</Link> page. It moves to
          a vault of just you two. Move… puts one item, or all that you have ticked, in any vault that you can edit.
          Nobody else gets an item’s earlier passwords: they stay with its original, in the trash.
        </p>
        <p>
          Shared items are listed, searched and checked with your own, each marked with its vault. History says who
          changed what. Alerts come only from your own vault.
        </p>
      </HelpTopic>
    </>
  );
}
