import { usePlatform } from '@holdfast/platform';

export function useCopy() {
  const { vault, copy, toast } = usePlatform();

  function copyAs(label: string, text: string | Promise<string>) {
    copy(text).then(
      () => {
        toast({ title: `${label} Copied`, description: `${label} has been copied to clipboard` });
      },
      () => {
        toast({ title: 'Error', description: `Failed to copy ${label.toLowerCase()}`, destructive: true });
      },
    );
  }

  return {
    copyAs,
    copyPassword: (id: string) => {
      copyAs('Password', vault.readPassword(id));
    },
  };
}
