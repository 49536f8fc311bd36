import { download, type ListedFile, usePlatform } from '@holdfast/platform';
import { IconButton } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { Download, Eye, Image, Trash2 } from 'lucide-react';
import { useState } from 'react';
import '../../shared/vault.css';
import { isWritable, useNeedsPlan } from '../vaults/use-vaults.ts';
import { AddFiles } from './add-files.tsx';
import './attachments.css';
import { describeFile } from './describe.ts';
import { CancelButton, FileRow } from './file-row.tsx';
import { mayBePicture } from './pictures.ts';
import { type Preview, PreviewDialog } from './preview-dialog.tsx';
import { RemoveDialog } from './remove-dialog.tsx';
import { useFiles } from './use-files.ts';
import { useTransfers } from './use-transfers.ts';

interface FileProps {
  itemId: string;
  file: ListedFile;
  canRemove: boolean;
  onOpened: () => void;
}

function AttachedFile({ itemId, file, canRemove, onOpened }: FileProps) {
  const { attachments } = usePlatform();
  const { transfers, run } = useTransfers('File not opened');
  const [preview, setPreview] = useState<Preview>();
  const [isRemoving, setRemoving] = useState(false);
  const [{ id, name }, [opening]] = [file, transfers];
  const isPicture = mayBePicture(file);

  // The buttons stay while it runs, so that the keyboard's focus does.
  function open(onContents: (contents: Blob) => void) {
    if (opening) return;
    void run(id, name, async (options) => {
      onContents(await attachments.read(itemId, id, options));
      onOpened();
    });
  }

  const state = opening ? { status: 'Opening…', percent: opening.percent } : describeFile(file);
  return (
    <FileRow name={name} icon={isPicture ? <Image size={18} /> : undefined} {...state}>
      {isPicture && (
        <IconButton
          label={`Preview ${name}`}
          tooltip="Preview"
          icon={<Eye size={17} />}
          onClick={() => {
            open((contents) => {
              setPreview({ name, contents });
            });
          }}
        />
      )}
      <IconButton
        label={`Download ${name}`}
        tooltip="Download"
        icon={<Download size={17} />}
        onClick={() => {
          open((contents) => {
            download(name, contents);
          });
        }}
      />
      {opening && <CancelButton transfer={opening} />}
      {!opening && canRemove && (
        <IconButton
          label={`Remove ${name}`}
          tooltip="Remove"
          icon={<Trash2 size={17} />}
          onClick={() => {
            setRemoving(true);
          }}
        />
      )}
      {preview && (
        <PreviewDialog
          {...preview}
          onClose={() => {
            setPreview(undefined);
          }}
        />
      )}
      {isRemoving && (
        <RemoveDialog
          itemId={itemId}
          file={file}
          onClose={() => {
            setRemoving(false);
          }}
        />
      )}
    </FileRow>
  );
}

/** An item's files, inside its pane. */
export function Attachments({ item }: { item: ItemSummary }) {
  const { files, adding, add, refetch } = useFiles(item.id);
  const needsPlan = useNeedsPlan()(item.vault);
  const canEdit = isWritable(item) && !item.deletedAt;
  return (
    <>
      {files.length + adding.length > 0 && (
        <ul className="vault-files" aria-label="Files">
          {files.map((file) => (
            <AttachedFile
              key={file.id}
              itemId={item.id}
              file={file}
              canRemove={canEdit}
              onOpened={() => void refetch()}
            />
          ))}
          {adding.map((transfer) => (
            <FileRow key={transfer.key} name={transfer.name} status="Encrypting…" percent={transfer.percent}>
              <CancelButton transfer={transfer} />
            </FileRow>
          ))}
        </ul>
      )}
      {canEdit && !needsPlan && <AddFiles onAdd={add} />}
    </>
  );
}
