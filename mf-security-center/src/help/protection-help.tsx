import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

export default function ProtectionHelp() {
  return (
    <>
      <HelpTopic title="Anti-virus">
        <p>
          The <Link to="/security-center?tab=anti-virus">Anti-Virus tab</Link> checks the files that you pick on this
          device, and sends the server only the results. Where the operator has set up ClamAV, you can choose to upload
          them to it instead. Recovery kits, exports and Holdfast’s other files are then held back. A file that is
          encrypted, too large or unreadable is listed as not scanned, never as clean. After you delete a threat, run a
          full scan of its folder with the same scanner to clear it. Holdfast does not watch your computer in the
          background.
        </p>
      </HelpTopic>
      <HelpTopic title="VPN">
        <p>
          The <Link to="/security-center?tab=vpn">VPN tab</Link> gives you a file or a QR code for the WireGuard app,
          which carries your device’s traffic through one of the operator’s servers. It says Connected only once your
          device has really reached that server. One device is connected at a time.
        </p>
      </HelpTopic>
      <HelpTopic title="Backups against ransomware">
        <p>
          The <Link to="/security-center?tab=ransomware">Ransomware tab</Link> keeps a daily backup of your vault, and
          backups of the folders that you drop or pick there, sealed on your device. Only a dropped folder keeps its
          empty folders. Nobody can delete one through Holdfast for 30 days. If many files turn to noise or get a new
          extension, you get an alert, and the last good backup is held. You can restore on any plan.
        </p>
      </HelpTopic>
      <HelpTopic title="Alerts">
        <p>
          Each finding raises an <Link to="/alerts">alert</Link>: critical for a password at risk, high for a weak or
          reused one, and low for an old one. It clears when you fix the cause. Findings about passwords change only
          while your vault is open on some device, because the server cannot judge what it cannot read.
        </p>
      </HelpTopic>
    </>
  );
}
