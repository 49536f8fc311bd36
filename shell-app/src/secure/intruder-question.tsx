import { Button } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { useNavigate } from '@holdfast/ui/router';
import { type ReactNode, useState } from 'react';
import './secure.css';

const ANSWERS = [
  { value: 'yes', label: 'Yes, or I am not sure' },
  { value: 'no', label: 'No, only I have had it' },
] as const;

interface Props {
  title: string;
  /** What is about to be changed, such as "master password". */
  secret: string;
  onClose: () => void;
  /** The plain change, which is enough after a "no". */
  children: ReactNode;
}

/** A new password or kit leaves the keys behind it as they were, so it does not lock out someone who had the old one. */
export function IntruderQuestion({ title, secret, onClose, children }: Props) {
  const navigate = useNavigate();
  const [answer, setAnswer] = useState<'yes' | 'no'>();
  const [isAnswered, setAnswered] = useState(false);
  if (isAnswered) return children;

  function proceed() {
    if (answer === 'yes') void navigate('/secure-account');
    else setAnswered(true);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <fieldset className="secure-choices">
        <legend>Could someone else have had your {secret}?</legend>
        {ANSWERS.map(({ value, label }) => (
          <label key={value} className="secure-answer">
            <input
              type="radio"
              name="intruder"
              checked={answer === value}
              onChange={() => {
                setAnswer(value);
              }}
            />
            {label}
          </label>
        ))}
      </fieldset>
      <p className="hf-muted">If so, they may have copied your keys, and Holdfast replaces those too.</p>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="primary" disabled={!answer} onClick={proceed}>
          Continue
        </Button>
      </DialogActions>
    </Dialog>
  );
}
