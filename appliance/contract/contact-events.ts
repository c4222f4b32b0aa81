import { z } from 'zod';
import { ContactDetails } from './contacts.ts';

export const contactEvents = [
  z.object({ type: z.literal('contact'), contact: ContactDetails }),
  /** It was deleted, or went to a wallet that the viewer does not see. */
  z.object({
    type: z.literal('contact.removed'),
    contactId: z.number(),
  }),
  /** Many have changed at once: fetch again those that are shown. */
  z.object({ type: z.literal('contacts') }),
] as const;
