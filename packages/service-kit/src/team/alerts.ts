import type { TeamAlert } from '@holdfast/contracts';
import type { Emit } from '../events/outbox.ts';

let lastSequence = 0;

/** The time in microseconds, so that it rises across replicas and restores, and never the same twice here. */
const nextSequence = () => (lastSequence = Math.max(lastSequence + 1, Date.now() * 1000));

/** The gateway replaces the kind with the service's name. */
function report(emit: Emit, userId: string, key: string, particulars?: TeamAlert): void {
  const alert = { kind: 'team', key, itemId: null, active: particulars !== undefined, particulars };
  emit('alert.reported', { userId, sequence: nextSequence(), alerts: [alert] });
}

/** Shows an alert to the user. Raising the same key again changes its words, and adds no second one. */
export function raiseAlert(emit: Emit, userId: string, key: string, alert: TeamAlert): void {
  report(emit, userId, key, alert);
}

export function clearAlert(emit: Emit, userId: string, key: string): void {
  report(emit, userId, key);
}
