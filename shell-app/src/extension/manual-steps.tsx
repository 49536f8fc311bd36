import { Notice } from '@holdfast/ui';
import type { ReactNode } from 'react';
import type { Browser } from './browsers.ts';

interface Props {
  download: ReactNode;
  signIn: ReactNode;
}

export function ChromiumSteps({ browser, download, signIn }: Props & { browser: Browser }) {
  return (
    <>
      {download}
      <ol>
        <li>Unzip it to a folder that you will keep. The browser runs the extension from there.</li>
        <li>
          Type <code>{browser}://extensions</code> in the address bar, and turn on <strong>Developer mode</strong>.
        </li>
        <li>
          Choose <strong>Load unpacked</strong>, and pick that folder.
        </li>
        {signIn}
      </ol>
      {browser === 'chrome' && <p className="hf-muted">Brave, Opera and Vivaldi take the same download.</p>}
    </>
  );
}

export function ChromiumUpdating({ browser }: { browser: Browser }) {
  return (
    <>
      <p>
        Installed by hand, it does not update itself. When this page has a newer version, download it and unzip it over
        the same folder. Then press Holdfast’s reload arrow in <code>{browser}://extensions</code>, and unlock it.
      </p>
      <p>
        That keeps any saves that have not reached the server yet. <strong>Removing the extension deletes them.</strong>
      </p>
    </>
  );
}

export function FirefoxSteps({ download, signIn }: Props) {
  return (
    <>
      <Notice title="Firefox drops this copy when it restarts">
        The usual Firefox keeps only extensions that Mozilla has signed, and this download is not signed. You have to
        load it again after each restart, so let it sync before you quit.
      </Notice>
      {download}
      <ol>
        <li>
          Type <code>about:debugging</code> in the address bar, and choose <strong>This Firefox</strong>.
        </li>
        <li>
          Choose <strong>Load Temporary Add-on</strong>, and pick the zip file.
        </li>
        {signIn}
      </ol>
      <p>
        It needs Firefox 153 or later. Firefox ESR, Developer Edition and Nightly can keep it, if you turn off their
        check of every extension’s signature. Set <code>xpinstall.signatures.required</code> to false in{' '}
        <code>about:config</code>. Then choose <strong>Install Add-on From File</strong> under the gear in{' '}
        <code>about:addons</code>.
      </p>
    </>
  );
}

export function FirefoxUpdating() {
  return (
    <>
      <p>
        Installed by hand, it does not update itself. When this page has a newer version, download it and load it the
        same way, over the old one.
      </p>
      <p>
        That keeps any saves that have not reached the server yet. <strong>Removing the extension deletes them.</strong>
      </p>
    </>
  );
}
