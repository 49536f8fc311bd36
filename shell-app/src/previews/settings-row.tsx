import { PREVIEWS_PATH } from '@holdfast/contracts';
import { Row } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { FlaskConical } from 'lucide-react';
import { usePreviews } from './use-previews.ts';

/** Only for previewers, who must be able to leave while nothing is staged too. */
export function PreviewsRow() {
  const { data: previews = [] } = usePreviews();
  if (previews.length === 0) return null;
  return (
    <Row
      title="Previews"
      icon={<FlaskConical size={18} />}
      actions={<LinkButton to={PREVIEWS_PATH}>Manage previews</LinkButton>}
    >
      <p className="hf-muted">You get early versions of {previews.map(({ remote }) => remote).join(', ')}.</p>
    </Row>
  );
}
