import type { contactErrors as pt } from '../pt/contact-errors.ts';
import { gone } from './advice.ts';

export const contactErrors: typeof pt = {
  ERR_INVALID_PHONE: {
    description: 'This phone number is not valid',
    detail: 'Include the area code.',
  },
  ERR_NUMBER_IN_CONVERSATION: {
    description: 'This number cannot be changed',
    detail: 'It is the one that the contact writes from on WhatsApp.',
  },
  ERR_DUPLICATED_CONTACT: {
    description: 'A contact with this number already exists',
    detail: 'Look for it among the contacts.',
  },
  ERR_CONTACT_TICKETS_REGISTERED: {
    description: 'This contact cannot be deleted',
    detail: 'It has tickets on record.',
  },
  ERR_NO_CONTACT_FOUND: { description: 'Contact not found', detail: gone },
};
