import type { ExtensionOffer } from '@holdfast/contracts';
import { Button, Notice } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { type Topic, Topics } from '../help/topics.tsx';
import { type Browser, BROWSERS, linkFor } from './browsers.ts';
import { DownloadButton } from './download-button.tsx';
import { ChromiumSteps, ChromiumUpdating, FirefoxSteps, FirefoxUpdating } from './manual-steps.tsx';

interface Props {
  browser: Browser;
  offer: ExtensionOffer;
}

function SignInStep({ serverUrl }: { serverUrl: string }) {
  return (
    <li>
      Open Holdfast from the toolbar, where it may be under the puzzle piece. Sign in, with <code>{serverUrl}</code> as
      the server.
    </li>
  );
}

function linkTopic({ browser, offer }: Props, link: string): Topic {
  const { name } = BROWSERS[browser];
  const body = (
    <>
      <Button type="primary" href={link} target="_blank" rel="noreferrer">
        Add to {name}
      </Button>
      <ol>
        <li>
          That leads to <strong>{new URL(link).host}</strong>. Agree when {name} asks whether to add Holdfast.
        </li>
        <SignInStep serverUrl={offer.serverUrl} />
      </ol>
    </>
  );
  return { title: `Install in ${name}`, body };
}

function downloadTopics({ browser, offer }: Props, hasLink: boolean): Topic[] {
  const { name, build } = BROWSERS[browser];
  const version = offer.builds[build]?.version;
  if (!version) return [];
  const parts = {
    download: <DownloadButton build={build} version={version} isPrimary={!hasLink} />,
    signIn: <SignInStep serverUrl={offer.serverUrl} />,
  };
  const isFirefox = browser === 'firefox';
  return [
    {
      title: hasLink ? 'Or install it by hand' : `Install in ${name}`,
      body: isFirefox ? <FirefoxSteps {...parts} /> : <ChromiumSteps browser={browser} {...parts} />,
    },
    { title: 'Updating', body: isFirefox ? <FirefoxUpdating /> : <ChromiumUpdating browser={browser} /> },
  ];
}

/** The operator's store page or signed build comes first, and then the server's own download. */
export function BrowserSteps(props: Props) {
  const link = linkFor(props.browser, props.offer);
  const topics = [...(link ? [linkTopic(props, link)] : []), ...downloadTopics(props, link !== null)];
  if (topics.length > 0) return <Topics topics={topics} />;
  return (
    <div className="hf-prose">
      <Notice tone="neutral" title={`This server has no extension for ${BROWSERS[props.browser].name}`}>
        <p>
          It was installed without that build. <Link to="/contact">Ask whoever runs it</Link> to add one.
        </p>
      </Notice>
    </div>
  );
}
