import { Link } from '@holdfast/ui/router';

export default function HackedAccountAnswer() {
  return (
    <>
      <ol>
        <li>From a device that you trust, change that account’s password to a new, generated one.</li>
        <li>Sign out its other sessions, and turn on two-factor authentication.</li>
        <li>Check that its recovery address, phone number and forwarding rules are still yours.</li>
        <li>
          Change the password wherever else you used it. <Link to="/health?filter=reused">Password Health</Link> lists
          reused ones.
        </li>
        <li>Tell the site, and your bank if money is involved.</li>
      </ol>
      <p>
        If it is your Holdfast account, <Link to="/secure-account">secure it</Link>, which replaces its password, kit
        and keys. Then read the <Link to="/settings/activity">activity log</Link> and change the passwords in your
        vault, the most important first.
      </p>
    </>
  );
}
