import { useAtomValue } from 'jotai';
import { type Enrolment, enrolmentChangesAtom, enrolmentOf } from './enrolment.ts';

export function useEnrolment(userId: string): Enrolment | undefined {
  useAtomValue(enrolmentChangesAtom);
  return enrolmentOf(userId);
}
