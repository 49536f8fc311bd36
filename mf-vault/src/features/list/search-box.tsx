import { Input } from '@holdfast/ui';
import { Search } from 'lucide-react';

export function SearchBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}) {
  return (
    <Input
      className="vault-search"
      aria-label={label}
      placeholder="Search passwords..."
      prefix={<Search size={16} className="hf-muted" />}
      value={value}
      onChange={({ target }) => {
        onChange(target.value);
      }}
    />
  );
}
