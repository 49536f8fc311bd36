import { useVaultQuery } from '@holdfast/platform';
import { Panel } from '@holdfast/ui';
import { IconButton } from '@holdfast/ui/overlays';
import { Link, useNavigate } from '@holdfast/ui/router';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { nameOf } from '../format.ts';
import { ItemDialogs, type OpenDialog } from '../item/dialogs.tsx';
import { AddButton, EmptyVault, WhenListed } from '../list/empty-states.tsx';
import { CopyButton } from '../list/row-actions.tsx';
import { Row, Table } from '../list/table.tsx';

const PAGE_SIZE = 4;

export default function RecentPasswords() {
  const { data: page } = useVaultQuery(['recent'], (vault) => vault.list({ sort: 'updated' }, 0, PAGE_SIZE));
  const [dialog, setDialog] = useState<OpenDialog>();
  const navigate = useNavigate();
  const add = () => {
    setDialog({ kind: 'add' });
  };
  const open = ({ id }: ItemSummary) => {
    setDialog({ kind: 'view', id });
  };

  const actions = (item: ItemSummary) => (
    <>
      <CopyButton item={item} />
      <IconButton
        label={`Edit ${nameOf(item)}`}
        tooltip="Edit"
        icon={<Pencil size={17} />}
        disabled={item.damage !== null}
        onClick={() => void navigate(`/vault/edit/${item.id}`)}
      />
    </>
  );

  return (
    <Panel title="Recent Passwords" actions={<AddButton onClick={add} />}>
      <WhenListed page={page} empty={<EmptyVault onAdd={add} />}>
        {({ items }) => (
          <>
            <Table label="Recent passwords" total={items.length}>
              {items.map((item, index) => (
                <Row key={item.id} item={item} index={index} onOpen={open} actions={actions} />
              ))}
            </Table>
            <p className="vault-footer">
              <Link to="/vault">View all passwords</Link>
            </p>
          </>
        )}
      </WhenListed>
      <ItemDialogs dialog={dialog} onChange={setDialog} />
    </Panel>
  );
}
