const PAST_EVENTS: readonly string[] = ['data_breach', 'unfamiliar_sign_in', 'contact_changed'];

/** No check can clear what has already happened, so such a finding stops counting once its user has dealt with it. */
export const isPastEvent = (type: string) => PAST_EVENTS.includes(type);

/** Open issues; those that their user has marked, but that still count; and the rest, the latest resolved first. */
export function groupIssues<Issue extends { isResolved: boolean; isCounted: boolean; resolvedAt: string | null }>(
  issues: readonly Issue[],
): Record<'open' | 'stillFound' | 'resolved', Issue[]> {
  return {
    open: issues.filter(({ isResolved }) => !isResolved),
    stillFound: issues.filter(({ isResolved, isCounted }) => isResolved && isCounted),
    resolved: issues
      .filter(({ isCounted }) => !isCounted)
      .sort((a, b) => (b.resolvedAt ?? '').localeCompare(a.resolvedAt ?? '')),
  };
}

export const STILL_COUNTS_NOTE = 'It still counts until a check finds that its cause is gone.';
