import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

export default function DarkWebHelp() {
  return (
    <HelpTopic title="Dark web monitoring">
      <p>
        The <Link to="/security-center?tab=dark-web">Security Center</Link> looks up the email addresses, usernames and
        phone numbers that you give it, in the breach sources that the operator has set up. Where this server sends
        email, an address is looked up only after its owner confirms a link. On a shared server, anything else waits for
        the operator’s approval. With no source, it says that nothing was checked.
      </p>
    </HelpTopic>
  );
}
