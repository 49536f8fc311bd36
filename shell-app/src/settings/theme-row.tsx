import { Button, Row } from '@holdfast/ui';
import { Segmented } from '@holdfast/ui/controls';
import { useAtomValue } from 'jotai';
import { SunMoon } from 'lucide-react';
import { consentAtom, NECESSARY_ONLY, saveConsent } from '../cookies/consent.ts';
import { chooseTheme, maySaveThemeAtom, type Theme, themeAtom } from '../theme/theme.ts';

const OPTIONS: { value: Theme; label: string }[] = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

export function ThemeRow() {
  const theme = useAtomValue(themeAtom);
  const consent = useAtomValue(consentAtom);
  const maySave = useAtomValue(maySaveThemeAtom);

  function allowSaving() {
    saveConsent({ ...(consent ?? NECESSARY_ONLY), functional: true });
  }

  return (
    <Row
      title="Theme"
      icon={<SunMoon size={18} />}
      actions={<Segmented aria-label="Theme" options={OPTIONS} value={theme} onChange={chooseTheme} />}
    >
      <p className="hf-muted" aria-live="polite">
        {maySave
          ? 'Your choice is saved in this browser.'
          : 'Your choice lasts until you reload or close this tab, because functional storage is off.'}
      </p>
      {!maySave && (
        <div>
          <Button size="small" onClick={allowSaving}>
            Allow Functional Storage
          </Button>
        </div>
      )}
    </Row>
  );
}
