/** Written as `{{name}}` in any outgoing text, as is any extra field of the contact. */
export const variables = [
  'name',
  'firstName',
  'phoneNumber',
  'email',
  'document',
  'greeting',
  'protocol',
  'ticket_id',
  'date',
  'hour',
  'fila',
  'user',
  'userEmail',
] as const;
export type Variable = (typeof variables)[number];
