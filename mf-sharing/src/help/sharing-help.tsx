import { LINK_LIMITS, PAIRING_LIMITS } from '@holdfast/contracts';
import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

export default function SharingHelp() {
  return (
    <>
      <HelpTopic title="Pairing with someone">
        <p>
          In <Link to="/people">People</Link>, choose Invite someone, and give them the link or the QR code. It works
          once, for {PAIRING_LIMITS.days} days. They open it and choose Pair, and you confirm once they have told you
          that it was them. Pairing shares nothing yet. If either of you secures their account, pair again.
        </p>
      </HelpTopic>
      <HelpTopic title="Keeping a vault together">
        <p>
          In <Link to="/shared-vaults">Shared Vaults</Link>, make a vault and add people that you have paired with, as
          “Can edit” or “Can view”. They accept on the same page. Any paid plan can make one, and any account can join.
        </p>
        <p>
          Its owner can change roles, hand it over, or remove a member. A removed member can read nothing that is saved
          later, and the passwords that they could see are listed until you have changed them.
        </p>
      </HelpTopic>
      <HelpTopic title="Sending a link">
        <p>
          To give a password to someone with no account, open the item and choose Send a link. Tick what to send. By
          default the link opens once and lasts a day, and you can allow up to {LINK_LIMITS.views} views and{' '}
          {LINK_LIMITS.hours / 24} days. Anyone who has the link can open it. It holds a copy, which later edits do not
          change.
        </p>
        <p>
          Its page shows nothing until Reveal is pressed, so a chat program’s preview uses nothing up.{' '}
          <Link to="/links">Links</Link> shows whether each one was opened, revokes it, and sends a note that is not in
          your vault. The server cannot read a link or its name.
        </p>
      </HelpTopic>
    </>
  );
}
