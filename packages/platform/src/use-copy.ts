import { usePlatform } from './hooks.ts';

/** Copies, and says how it went. `label` is what is copied, such as `Password`. */
export function useCopy() {
  const { vault, copy, toast } = usePlatform();

  function copyAs(label: string, text: string | Promise<string>, failure = `Failed to copy ${label.toLowerCase()}`) {
    copy(text).then(
      () => {
        toast({ title: `${label} Copied`, description: `${label} has been copied to clipboard` });
      },
      () => {
        toast({ title: 'Error', description: failure, destructive: true });
      },
    );
  }

  async function readCode(id: string): Promise<string> {
    const result = await vault.oneTimeCode(id);
    if ('problem' in result) throw new Error(result.problem);
    return result.code;
  }

  return {
    copyAs,
    copyPassword: (id: string) => {
      copyAs('Password', vault.readPassword(id));
    },
    copyCode: (id: string) => {
      copyAs('Code', readCode(id));
    },
  };
}
