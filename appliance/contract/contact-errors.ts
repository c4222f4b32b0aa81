export const contactErrors = {
  ERR_INVALID_PHONE: [400, 'This is not a valid phone number; include the area code'],
  ERR_NUMBER_IN_CONVERSATION: [409, 'The contact writes from this number, so it cannot be changed'],
  ERR_DUPLICATED_CONTACT: [409, 'A contact with this number already exists'],
  ERR_CONTACT_TICKETS_REGISTERED: [409, 'A contact with tickets cannot be deleted'],
  ERR_NO_CONTACT_FOUND: [404, 'Contact not found'],
  ERR_INVALID_DOCUMENT: [400, 'This is not a valid CPF or CNPJ'],
  ERR_EXTRA_FIELD_REPEATED: [400, 'Two extra fields have the same name'],
  ERR_NO_LANE_FOUND: [404, 'Lane not found'],
  ERR_LANE_NAME_EXISTS: [409, 'The board already has a lane with this name'],
  ERR_TOO_MANY_LANES: [409, 'The board has as many lanes as it can hold'],
  ERR_CONTACT_OUT_OF_CRM: [409, 'The CRM is turned off for this contact'],
} as const;
