import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

export default function SocialHelp() {
  return (
    <HelpTopic title="Social media accounts">
      <p>
        <Link to="/social-media">Social Media Security</Link> judges an account’s password in your browser, and looks
        its address up in known breaches. A deep scan reads the platform’s “download your data” file in your browser,
        without uploading it. Holdfast never signs in to the account.
      </p>
      <p>
        An account is “Partly checked”, and never Low Risk, until both its password and its address have been checked.
        Marking an issue as resolved ends its alert, but the issue counts for as long as a check finds it. Only a past
        event, such as a breach, stops counting.
      </p>
    </HelpTopic>
  );
}
