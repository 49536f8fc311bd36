import type { EncodingRequest, MappingRequest } from '@holdfast/formats/catalogue';
import {
  errorMessage,
  hasCode,
  type ImportAnswers,
  type ImportOutcome,
  type ImportPreview,
  usePlatform,
} from '@holdfast/platform';
import { useEffect, useState } from 'react';

/** The chosen files, and the answers so far. A passphrase is not kept among them. */
interface Source {
  files: File[];
  answers: ImportAnswers;
}

export type Step =
  | { name: 'choose'; failure?: string }
  | { name: 'reading'; source: Source }
  | { name: 'passphrase'; source: Source; secret: string; takesKeyFile: boolean; failure?: string }
  | { name: 'encoding'; source: Source; request: EncodingRequest; failure?: string }
  | { name: 'mapping'; source: Source; request: MappingRequest }
  | { name: 'preview'; source: Source; preview: ImportPreview }
  | { name: 'importing' }
  | { name: 'done'; outcome: ImportOutcome };

/** Asks for what the reader still needs, or says why the file was refused. */
function stepAfter(error: unknown, before: Step, source: Source): Step {
  if (hasCode(error, 'passphrase-required')) {
    const { secret, takesKeyFile } = error.details;
    return { name: 'passphrase', source, secret: String(secret), takesKeyFile: takesKeyFile === true };
  }
  if (hasCode(error, 'wrong-passphrase') && before.name === 'passphrase')
    return { ...before, source, failure: error.message };
  if (hasCode(error, 'needs-encoding')) {
    const request = error.details as unknown as EncodingRequest;
    const failure = before.name === 'encoding' ? error.message : undefined;
    if (request.previews.length > 0) return { name: 'encoding', source, request, failure };
  }
  if (hasCode(error, 'needs-mapping')) {
    const request = error.details as unknown as MappingRequest;
    const chosen = before.name === 'preview' ? before.source.answers.mapping : undefined;
    return { name: 'mapping', source, request: { ...request, suggested: chosen ?? request.suggested } };
  }
  return { name: 'choose', failure: errorMessage(error, 'The file could not be read.') };
}

export function useImport() {
  const { imports } = usePlatform();
  const [step, setStep] = useState<Step>({ name: 'choose' });
  // A file that was only previewed must not stay in memory.
  useEffect(() => () => void imports.discard().catch(() => undefined), [imports]);

  async function read(earlier: Source, { passphrase, ...answer }: ImportAnswers = {}): Promise<void> {
    const source = { files: earlier.files, answers: { ...earlier.answers, ...answer } };
    const reading = { name: 'reading', source } as const;
    setStep(reading);
    const next = await imports.read(source.files, { ...source.answers, passphrase }).then(
      (preview): Step => ({ name: 'preview', source, preview }),
      (error: unknown) => stepAfter(error, step, source),
    );
    setStep((current) => (current === reading ? next : current));
  }

  async function start(): Promise<void> {
    setStep({ name: 'importing' });
    try {
      setStep({ name: 'done', outcome: await imports.start() });
    } catch (error) {
      const failure = `${errorMessage(error, 'The import stopped.')} Import the same file again to add what is missing.`;
      setStep({ name: 'choose', failure });
    }
  }

  function restart(): void {
    void imports.discard();
    setStep({ name: 'choose' });
  }

  return { step, read, start, restart };
}
