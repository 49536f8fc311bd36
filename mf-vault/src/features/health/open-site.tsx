import { Button } from '@holdfast/ui';
import { ExternalLink } from 'lucide-react';
import { sitePagesOf } from './addresses.ts';

export const NEW_TAB = { target: '_blank', rel: 'noopener noreferrer' } as const;

interface Props {
  urls: readonly string[];
  isNext: boolean;
  onOpen: () => void;
}

/** Only links: asking whether a site has a change page would tell it that the user has an account there. */
export function OpenSite({ urls, isNext, onOpen }: Props) {
  const pages = sitePagesOf(urls);
  if (!pages) return <p>No address is saved. Open the site or app yourself, and find its password settings.</p>;
  const { host, site, changePage } = pages;
  return (
    <>
      <Button
        {...NEW_TAB}
        className="change-open"
        type={isNext ? 'primary' : 'default'}
        href={changePage ?? site}
        icon={<ExternalLink size={16} aria-hidden />}
        iconPlacement="end"
        onClick={onOpen}
      >
        Open {host}
      </Button>
      {changePage ? (
        <p className="hf-muted hf-small">
          Page not found?{' '}
          <a href={site} {...NEW_TAB} className="change-link" onClick={onOpen}>
            Go to the site itself
          </a>
        </p>
      ) : (
        <p className="hf-muted hf-small">
          This address is not encrypted, so use a network that you trust. Look for the site’s password settings.
        </p>
      )}
    </>
  );
}
