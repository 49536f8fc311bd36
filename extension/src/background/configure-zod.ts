import * as z from 'zod';

// Extensions may not compile code. This is imported first, since zod decides as each schema is made.
z.config({ jitless: true });
