import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

export default function EmergencyHelp() {
  return (
    <HelpTopic title="If something happens to you">
      <p>
        Under <Link to="/emergency-access">Emergency access</Link>, name someone you have paired with, and a wait. When
        they ask for your vault you are alerted, and can refuse. If you do not, they can read and export your own vault
        until you end their access.
      </p>
      <p>The server enforces the wait, so your contact and whoever runs the server could together skip it.</p>
    </HelpTopic>
  );
}
