import { Link } from '@holdfast/ui/router';

export default function StrongPasswordAnswer() {
  return (
    <>
      <ul>
        <li>
          <strong>Length.</strong> Use at least 12 characters. Longer is better.
        </li>
        <li>
          <strong>Chance.</strong> Names, dates, quotations and keyboard runs are guessed first, even with a digit
          added.
        </li>
        <li>
          <strong>Variety.</strong> Mix capitals, small letters, numbers and symbols.
        </li>
        <li>
          <strong>One use.</strong> A password that leaks from one site is tried on all the others.
        </li>
      </ul>
      <p>
        The <Link to="/generator">generator</Link> makes such passwords. For one that you must remember, let it pick a
        passphrase of five or more words.
      </p>
    </>
  );
}
