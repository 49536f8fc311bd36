import { generatePassword } from '@holdfast/passwords/generate';
import { type HealthFilter, usePlatform } from '@holdfast/platform';
import { Dialog } from '@holdfast/ui/overlays';
import { useNavigate } from '@holdfast/ui/router';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { nameOf } from '../../shared/format.ts';
import { useReplacePassword } from './use-replace-password.ts';

interface Props {
  item: ItemSummary;
  /** The list that the guided change goes on through. */
  list: HealthFilter;
  onClose: () => void;
}

export function ResolveDialog({ item, list, onClose }: Props) {
  const { toast } = usePlatform();
  const replace = useReplacePassword(list);
  const navigate = useNavigate();

  function generate() {
    try {
      replace(item.id, generatePassword());
    } catch {
      toast({ title: 'Error', description: 'Failed to generate a new password. Please try again.', destructive: true });
    }
  }

  function keep() {
    toast({ title: 'No changes made' });
    onClose();
  }

  const options = [
    ['Generate a new password automatically', 'The old one stays at hand.', generate],
    [
      'Create a custom password',
      'Choose its length and style in the generator.',
      () => void navigate(`/generator?item=${item.id}`),
    ],
    ['Keep the current password', 'It will still be listed as reused.', keep],
  ] as const;

  return (
    <Dialog title="Resolve Reused Password" onClose={onClose}>
      <p className="health-wrap">
        <strong>{nameOf(item)}</strong> shares its password. Choose a new one, and you will be guided to change it on
        the site.
      </p>
      {options.map(([label, detail, act]) => (
        <button key={label} type="button" className="vault-option" onClick={act}>
          <strong>{label}</strong>
          <span className="hf-muted">{detail}</span>
        </button>
      ))}
    </Dialog>
  );
}
