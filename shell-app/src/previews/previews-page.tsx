import { registryRoutes } from '@holdfast/contracts';
import { useAction, usePlatform } from '@holdfast/platform';
import { Button, Field, Input, Notice, Page, Panel, Row, Rows } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { FlaskConical } from 'lucide-react';
import * as z from 'zod';
import { QueryResult } from '../settings/query-result.tsx';
import { useForm } from '../use-form.ts';
import { LeavePreviewButton } from './leave-button.tsx';
import { usePreviews } from './use-previews.ts';

const schema = z.object({
  code: z
    .string()
    .trim()
    .regex(/^hfp_\w{1,100}$/, 'Enter the code that your team gave you. It starts with hfp_.'),
});

/** The code is never taken from the address, so that no link can put a user on a preview. */
function JoinPanel() {
  const { api } = usePlatform();
  const { run, failure } = useAction({ fallback: 'The preview could not be joined. Please try again.' });
  const { form, input, errorOf, isBusy } = useForm(schema, { code: '' }, (body) =>
    run(async () => {
      await api(registryRoutes.joinPreview, { body });
      location.reload();
    }),
  );
  return (
    <Panel title="Join a preview">
      <form {...form} className="hf-panel-body">
        <Notice tone="warning" title="Only for the team that builds it">
          A preview is unfinished, and can read and change everything in your vault. If someone that you do not work
          with sent you a code, do not enter it.
        </Notice>
        <Field label="Preview code" error={errorOf('code')}>
          {(control) => (
            <Input {...control} {...input('code')} autoComplete="off" autoCapitalize="none" spellCheck={false} />
          )}
        </Field>
        {failure && <Notice tone="danger">{failure}</Notice>}
        <div>
          <Button type="primary" htmlType="submit" disabled={isBusy}>
            Join preview
          </Button>
        </div>
      </form>
    </Panel>
  );
}

function JoinedPanel() {
  const query = usePreviews();
  return (
    <Panel title="Your previews">
      <QueryResult query={query}>
        {(previews) =>
          previews.length === 0 ? (
            <p className="hf-panel-body hf-muted">You have not joined any.</p>
          ) : (
            <Rows>
              {previews.map(({ remote, release }) => (
                <Row
                  key={remote}
                  title={remote}
                  icon={<FlaskConical size={18} />}
                  actions={<LeavePreviewButton remote={remote} />}
                >
                  <p className="hf-muted">
                    {release === null ? 'Nothing to preview now. You will get the next one.' : `Release ${release}`}
                  </p>
                </Row>
              ))}
            </Rows>
          )
        }
      </QueryResult>
    </Panel>
  );
}

/** It stands outside the frame, whose menu runs remotes' code, so that even a preview that hangs can be left. */
export default function PreviewsPage() {
  return (
    <Page
      title="Previews"
      description="Try a part of Holdfast before it is released, on all your devices."
      actions={<LinkButton to="/">Back to Holdfast</LinkButton>}
    >
      <JoinedPanel />
      <JoinPanel />
    </Page>
  );
}
