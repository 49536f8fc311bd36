import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

export default function RecoveryHelp() {
  return (
    <>
      <HelpTopic title="If you forget the password for a site">
        <p>
          <Link to="/recovery">Password Recovery</Link> is a different thing: it looks in your unlocked vault. Give it
          the site’s name and your username there, and it shows the saved password. Every look-up is logged and raises
          an alert, whether or not it finds anything.
        </p>
      </HelpTopic>
      <HelpTopic title="Temporary passwords">
        <p>
          Generate Temporary Password, in a login’s menu, makes a password and keeps it beside the real one. You set it
          on the site yourself. After 24 hours it is marked expired, and an alert reminds you to change it. The item’s
          History keeps it, so you are not locked out.
        </p>
      </HelpTopic>
    </>
  );
}
