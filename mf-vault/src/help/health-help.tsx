import { HelpTopic } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';

export default function HealthHelp() {
  return (
    <>
      <HelpTopic title="Password health">
        <p>
          <Link to="/health">Password Health</Link> judges your passwords in your browser, and has five findings:
        </p>
        <ul>
          <li>
            <strong>At Risk:</strong> it is a very common password, or is known to have leaked.
          </li>
          <li>
            <strong>Site Breached:</strong> its site lost passwords after this one was last changed. Where that date is
            not known, it says so.
          </li>
          <li>
            <strong>Weak:</strong> it is short, or built from words, dates or patterns that are easy to guess.
          </li>
          <li>
            <strong>Reused:</strong> another account has the same password. Two entries for one account are duplicates
            instead, which you can merge.
          </li>
          <li>
            <strong>Old:</strong> it is unchanged for a year, or the limit that you choose, or 90 days if marked
            critical.
          </li>
        </ul>
        <p>
          The worst come first. Fix Now opens the site and keeps the old and the new password at hand, until you confirm
          that the site has taken the new one.
        </p>
      </HelpTopic>
      <HelpTopic title="Checking for leaks">
        <p>
          If the operator allows it and you agree, your browser checks your passwords against Pwned Passwords. It sends
          only the first five characters of each password’s hash, never the password. One that could not be looked up is
          shown as not checked, never as safe.
        </p>
      </HelpTopic>
    </>
  );
}
