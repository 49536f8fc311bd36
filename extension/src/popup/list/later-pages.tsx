import { useEffect, useRef, useState } from 'react';
import type { CallInput } from '../../messaging/call.ts';
import { useCall } from '../use-call.ts';
import { Row, type RowContext } from './row.tsx';

interface Props {
  query: CallInput<'items.list'>;
  context: RowContext;
}

function Page({ query, context }: Props) {
  const { data } = useCall('items.list', query, 'vault');
  if (!data) return null;
  return (
    <>
      {data.items.map((item) => (
        <Row key={item.id} item={item} context={context} />
      ))}
      {query.page + 1 < data.pages && <PageAfter query={query} context={context} />}
    </>
  );
}

/** The rows after those of `query`, fetched once the user has come near them. */
export function PageAfter({ query, context }: Props) {
  const marker = useRef<HTMLLIElement>(null);
  const [isNear, setNear] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) setNear(true);
      },
      { root: marker.current?.closest('.list-body'), rootMargin: '600px' },
    );
    if (marker.current) observer.observe(marker.current);
    return () => {
      observer.disconnect();
    };
  }, []);

  return isNear ? (
    <Page query={{ ...query, page: query.page + 1 }} context={context} />
  ) : (
    <li ref={marker} aria-hidden />
  );
}
