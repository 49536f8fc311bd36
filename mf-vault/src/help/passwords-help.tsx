import { LIMITS } from '@holdfast/contracts';
import { useVisitor } from '@holdfast/platform';
import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { useQuery } from '@tanstack/react-query';

function ClearingHint() {
  const { describeClearing } = useVisitor();
  return useQuery({ queryKey: ['clipboard-clearing'], queryFn: describeClearing, gcTime: 0 }).data;
}

export default function PasswordsHelp() {
  return (
    <>
      <HelpTopic title="Revealing and copying">
        <p>
          A revealed password hides again after 10 seconds. <ClearingHint />
        </p>
      </HelpTopic>
      <HelpTopic title="Generating a password">
        <p>
          The <Link to="/generator">generator</Link> makes a password of 8 to 32 characters or a passphrase of 3 to 12
          words, in your browser. Holdfast cannot change a password on a site for you: set it there, and save it here.
        </p>
      </HelpTopic>
      <HelpTopic title="Deleting">
        <p>
          A deleted item waits in the <Link to="/vault/trash">trash</Link> for {LIMITS.trashDays} days, and can be
          restored. After that it is deleted for good, with its history. Tick rows in the vault to tag or delete several
          at once.
        </p>
      </HelpTopic>
      <HelpTopic title="Importing">
        <p>
          <Link to="/vault/import">Import</Link> reads the exports of most password managers, browsers and authenticator
          apps, and any CSV, in your browser. It shows what is new, what you already have and what it must skip before
          it adds anything. Importing a file twice adds nothing, and an undo spares the items that you have edited
          since.
        </p>
      </HelpTopic>
    </>
  );
}
