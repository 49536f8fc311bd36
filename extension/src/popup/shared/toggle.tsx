import { Switch } from '@holdfast/ui/controls';

interface Props {
  label: string;
  value: boolean;
  disabled?: boolean;
  onChange: (value: boolean) => void;
}

export function Toggle({ label, ...toggle }: Props) {
  return (
    <label className="option">
      {label}
      <Switch size="small" {...toggle} />
    </label>
  );
}
