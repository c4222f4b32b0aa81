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
  ERR_INVALID_DOCUMENT: {
    description: 'This CPF or CNPJ is not valid',
    detail: 'Check the digits.',
  },
  ERR_EXTRA_FIELD_REPEATED: {
    description: 'A field with this name already exists',
    detail: 'Use another name.',
  },
  ERR_NO_LANE_FOUND: { description: 'Lane not found', detail: gone },
  ERR_LANE_NAME_EXISTS: {
    description: 'A lane with this name already exists',
    detail: 'Use another name.',
  },
  ERR_TOO_MANY_LANES: {
    description: 'The board cannot hold more lanes',
    detail: 'Delete one first.',
  },
  ERR_CONTACT_OUT_OF_CRM: {
    description: 'The CRM is off for this contact',
    detail: 'Edit the contact to turn it on.',
  },
  ERR_CONTACT_ERASED: {
    description: "This person's data was erased",
    detail: 'If they write again, they will be a new contact.',
  },
  ERR_CONTACTS_NOT_MERGEABLE: {
    description: 'These contacts cannot be merged',
    detail: 'Pick two different people. Groups cannot be merged.',
  },
  ERR_NO_IMPORT_FOUND: { description: 'Import not found', detail: 'Send the file again.' },
  ERR_IMPORT_STARTED: {
    description: 'This import has already started',
    detail: 'Follow it on the contacts screen.',
  },
  ERR_IMPORT_FORMAT: {
    description: 'This file could not be read',
    detail: 'Open the spreadsheet and save it as CSV or Excel (.xlsx), without a password.',
  },
  ERR_IMPORT_EMPTY: {
    description: 'The file has no rows',
    detail: 'Check that it is the right file.',
  },
  ERR_IMPORT_COLUMNS: {
    description: 'The name or the phone column is missing',
    detail: 'Choose one column for each, and use no field twice.',
  },
  ERR_IMPORT_QUOTE: {
    description: 'The file has a quotation mark that is never closed',
    detail: 'Fix the line shown and send it again.',
  },
  ERR_IMPORT_TOO_LARGE: {
    description: 'The spreadsheet is too large',
    detail: 'Split it into files of up to 500,000 rows and 200 columns.',
  },
};
