import { expect, it } from 'vitest';
import { standingOf } from './standing.ts';

const day = (number) => new Date(Date.UTC(2026, 0, number));
const NOTHING = {
  hasAccount: true,
  isErased: false,
  isActive: false,
  signedOutAt: null,
  hasTraceOfSignOut: false,
  restoredAt: null,
  signedInAt: null,
};

it.each([
  ['signed in', 'signed-in', { isActive: true, signedInAt: day(1) }],
  ['signed in since a restore', 'signed-in', { isActive: true, restoredAt: day(1), signedInAt: day(2) }],
  ['signed in as of the dump', 'rewound', { isActive: true, signedInAt: day(1), restoredAt: day(2) }],
  ['revoked', 'signed-out', { signedInAt: day(1), signedOutAt: day(2) }],
  ['revoked at once, by a slower clock', 'signed-out', { signedInAt: new Date(+day(1) + 30_000), signedOutAt: day(1) }],
  ['revoked since a restore', 'signed-out', { signedInAt: day(1), restoredAt: day(2), signedOutAt: day(3) }],
  ['revoked before the dump', 'signed-out', { signedInAt: day(1), signedOutAt: day(2), restoredAt: day(3) }],
  ['revoked in the dump, and back since', 'rewound', { signedOutAt: day(1), signedInAt: day(2), restoredAt: day(3) }],
  ['revoked in a plain copy, and back since', 'rewound', { signedOutAt: day(1), signedInAt: day(2) }],
  ['added after the dump', 'rewound', { signedInAt: day(1), restoredAt: day(2) }],
  ['added after a plain copy', 'rewound', { hasTraceOfSignOut: true, signedInAt: day(1) }],
  ['revoked under 0.1', 'signed-out', { hasTraceOfSignOut: true }],
  ['from 0.1, and added after a plain copy', 'rewound', {}],
  ['from 0.1, and revoked since', 'signed-out', { signedOutAt: day(1) }],
  ['from 0.1, on a restored server', 'rewound', { hasTraceOfSignOut: true, restoredAt: day(1) }],
  ['of an erased account', 'signed-out', { hasAccount: false, isErased: true }],
  ['of an account that the server never had', 'unknown', { hasAccount: false }],
])('a device that is %s is told "%s"', (_, standing, facts) => {
  expect(standingOf({ ...NOTHING, ...facts })).toBe(standing);
});
