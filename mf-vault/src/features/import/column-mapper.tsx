import { COLUMN_ROLES, type ColumnMapping, type ColumnRole, type MappingRequest } from '@holdfast/formats/catalogue';
import { Button, Choice, Notice, Panel, Row, Rows } from '@holdfast/ui';
import { Checkbox } from '@holdfast/ui/controls';
import { useState } from 'react';

const ROLES = Object.entries(COLUMN_ROLES) as [ColumnRole, string][];
const SINGLE: readonly ColumnRole[] = ['siteName', 'username', 'password', 'totp'];
// Until it is named, any other column may be the passwords.
const NOT_SECRET: readonly ColumnRole[] = ['siteName', 'url', 'username', 'tags'];
const SAMPLES = 3;

interface Props {
  request: MappingRequest;
  onSubmit: (mapping: ColumnMapping) => void;
  onCancel: () => void;
}

export function ColumnMapper({ request: { rows, suggested }, onSubmit, onCancel }: Props) {
  const [{ roles, hasHeader }, setMapping] = useState(suggested);
  const [showsSecrets, setShowsSecrets] = useState(false);
  const twice = SINGLE.find((role) => roles.indexOf(role) !== roles.lastIndexOf(role));
  const samples = rows.slice(Number(hasHeader)).slice(0, SAMPLES);

  return (
    <Panel title="Which column is which?">
      <div className="hf-panel-body hf-row">
        <Checkbox
          checked={hasHeader}
          onChange={({ target }) => {
            setMapping({ roles, hasHeader: target.checked });
          }}
        >
          The first row names the columns
        </Checkbox>
        <Checkbox
          checked={showsSecrets}
          onChange={({ target }) => {
            setShowsSecrets(target.checked);
          }}
        >
          Show all values
        </Checkbox>
      </div>
      <Rows>
        {roles.map((role, column) => {
          const heading = hasHeader ? rows[0]?.[column]?.trim() : undefined;
          const title = heading?.length ? heading : `Column ${column + 1}`;
          const isMasked = !showsSecrets && !NOT_SECRET.includes(role);
          const values = samples.flatMap((row) =>
            row[column] ? [isMasked ? '••••••••' : row[column].slice(0, 60)] : [],
          );
          return (
            <Row
              key={column}
              title={title}
              actions={
                <Choice
                  label={`Use ${title} as`}
                  value={role}
                  options={ROLES}
                  onChange={(next) => {
                    setMapping({ hasHeader, roles: roles.with(column, next) });
                  }}
                />
              }
            >
              <p className="hf-muted hf-clip">{values.join(' · ') || 'Empty in the first rows'}</p>
            </Row>
          );
        })}
      </Rows>
      <div className="hf-panel-body hf-stack import-foot">
        {twice && <Notice tone="warning">Only one column can be the {COLUMN_ROLES[twice].toLowerCase()}.</Notice>}
        {!roles.includes('password') && <Notice tone="neutral">No column is marked as the password.</Notice>}
        <div className="hf-row">
          <Button
            type="primary"
            disabled={twice !== undefined}
            onClick={() => {
              onSubmit({ roles, hasHeader });
            }}
          >
            Preview
          </Button>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </div>
    </Panel>
  );
}
