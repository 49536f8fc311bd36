import { Page } from '@holdfast/ui';
import { type ReactNode, useLayoutEffect } from 'react';
import './help.css';

interface Props {
  title: string;
  description: string;
  /** Cards beside the text, or under it where there is no room. */
  aside: ReactNode;
  /** Above the text and the cards. */
  notice?: ReactNode;
  children: ReactNode;
}

function scrollToTop(): void {
  scrollTo(0, 0);
}

export function HelpPage({ title, description, aside, notice, children }: Props) {
  // Links to and from these pages sit far down, and the router leaves the window where it was.
  useLayoutEffect(() => {
    scrollToTop();
    return scrollToTop;
  }, []);

  return (
    <div className="help">
      <Page title={title} description={description}>
        {notice}
        <div className="help-columns">
          {children}
          <div className="hf-stack help-aside">{aside}</div>
        </div>
      </Page>
    </div>
  );
}
