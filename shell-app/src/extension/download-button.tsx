import { type ExtensionBuild, extensionRoutes } from '@holdfast/contracts';
import { download, errorMessage } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { api } from '../api.ts';

interface Props {
  build: ExtensionBuild;
  version: string;
  isPrimary: boolean;
}

/** Not a plain link, which would save an error as if it were the zip, or fail without a word. */
export function DownloadButton({ build, version, isPrimary }: Props) {
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const zip = await api(extensionRoutes.downloadExtension, { params: { build } });
      download(`holdfast-${build}.zip`, new Blob([zip], { type: 'application/zip' }));
    },
  });
  return (
    <>
      <Button
        type={isPrimary ? 'primary' : 'default'}
        icon={<Download size={16} />}
        loading={isPending}
        onClick={() => {
          mutate();
        }}
      >
        Download version {version}
      </Button>
      {error && <Notice tone="danger">{errorMessage(error, 'The extension could not be downloaded.')}</Notice>}
    </>
  );
}
