import { Row } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { Puzzle } from 'lucide-react';

export function ExtensionRow() {
  return (
    <Row
      title="Browser extension"
      icon={<Puzzle size={18} />}
      actions={<LinkButton to="/extension">Get the extension</LinkButton>}
    >
      <p className="hf-muted">Fills and saves logins and passkeys on the sites that you visit.</p>
    </Row>
  );
}
