import * as z from 'zod';

// Zod probes for `new Function` when it builds a schema, and the page's policy reports that as a violation.
z.config({ jitless: true });
