export const contactErrors = {
  ERR_INVALID_PHONE: [400, 'This is not a valid phone number; include the area code'],
  ERR_NUMBER_IN_CONVERSATION: [409, 'The contact writes from this number, so it cannot be changed'],
  ERR_DUPLICATED_CONTACT: [409, 'A contact with this number already exists'],
  ERR_CONTACT_TICKETS_REGISTERED: [409, 'A contact with tickets cannot be deleted'],
  ERR_NO_CONTACT_FOUND: [404, 'Contact not found'],
} as const;
