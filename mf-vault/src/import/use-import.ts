import type { ColumnMapping, MappingRequest } from '@holdfast/formats/catalogue';
import { hasCode, type ImportOutcome, type ImportPreview, sentenceFor, usePlatform } from '@holdfast/platform';
import { useEffect, useState } from 'react';

export type Step =
  | { name: 'choose'; failure?: string }
  | { name: 'reading'; file: File }
  | { name: 'passphrase'; file: File; secret: string; failure?: string }
  | { name: 'mapping'; file: File; request: MappingRequest }
  | { name: 'preview'; file: File; preview: ImportPreview; mapping?: ColumnMapping }
  | { name: 'importing' }
  | { name: 'done'; outcome: ImportOutcome };

export function useImport() {
  const { imports } = usePlatform();
  const [step, setStep] = useState<Step>({ name: 'choose' });
  // A file that was only previewed must not stay in memory.
  useEffect(() => () => void imports.discard().catch(() => undefined), [imports]);

  async function read(file: File, options: { passphrase?: string; mapping?: ColumnMapping } = {}): Promise<void> {
    const secret = step.name === 'passphrase' ? step.secret : 'Passphrase';
    const chosen = step.name === 'preview' ? step.mapping : undefined;
    const reading = { name: 'reading', file } as const;
    const settle = (next: Step) => {
      setStep((current) => (current === reading ? next : current));
    };
    setStep(reading);
    try {
      settle({ name: 'preview', file, mapping: options.mapping, preview: await imports.read(file, options) });
    } catch (error) {
      if (hasCode(error, 'passphrase-required'))
        settle({ name: 'passphrase', file, secret: String(error.details.secret) });
      else if (hasCode(error, 'wrong-passphrase')) settle({ name: 'passphrase', file, secret, failure: error.message });
      else if (hasCode(error, 'needs-mapping')) {
        const request = error.details as unknown as MappingRequest;
        settle({ name: 'mapping', file, request: { ...request, suggested: chosen ?? request.suggested } });
      } else settle({ name: 'choose', failure: sentenceFor(error, 'The file could not be read.') });
    }
  }

  async function start(): Promise<void> {
    setStep({ name: 'importing' });
    try {
      setStep({ name: 'done', outcome: await imports.start() });
    } catch (error) {
      const failure = `${sentenceFor(error, 'The import stopped.')} Import the same file again to add what is missing.`;
      setStep({ name: 'choose', failure });
    }
  }

  function restart(): void {
    void imports.discard();
    setStep({ name: 'choose' });
  }

  return { step, read, start, restart };
}
