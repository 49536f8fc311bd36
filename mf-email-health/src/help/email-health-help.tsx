import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

export default function EmailHealthHelp() {
  return (
    <HelpTopic title="Email accounts">
      <p>
        <Link to="/email-health">Email Password Health</Link> judges a mailbox’s password in your browser, looks its
        address up in known breaches, and reads its domain’s mail records. Holdfast never signs in to the mailbox.
      </p>
      <p>
        An account is “Partly checked”, and never Good, until both its password and its address have been checked.
        Marking an issue as resolved ends its alert, but the issue counts for as long as a check finds it. Only a past
        event, such as a breach, stops counting.
      </p>
    </HelpTopic>
  );
}
