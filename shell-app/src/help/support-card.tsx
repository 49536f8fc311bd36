import { LinkButton } from '@holdfast/ui/router';
import type { ReactNode } from 'react';
import { useMailStatus } from '../server-info.ts';
import { Card } from './card.tsx';

export function SupportCard({ title, children }: { title: string; children: ReactNode }) {
  const address = useMailStatus().data?.supportEmail;
  return (
    <Card title={title}>
      <p>{children}</p>
      <LinkButton to="/contact">Contact Support</LinkButton>
      {address && (
        <p>
          Or write to <a href={`mailto:${address}`}>{address}</a>
        </p>
      )}
    </Card>
  );
}
