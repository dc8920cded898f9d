import { z } from 'zod';

// Otherwise zod tries to compile its schemas, which the content security policy forbids.
z.config({ jitless: true });
