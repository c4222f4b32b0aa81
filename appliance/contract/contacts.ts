import { z } from 'zod';
import { ContactFilter } from './contact-filter.ts';
import { endpoint } from './endpoint.ts';
import { Email, Id, Ids, Name, Named, PageNumber } from './fields.ts';
import { limits } from './limits.ts';
import { TagLabel } from './tags.ts';

export const contactLimits = {
  extraFields: { count: 50, name: 60, value: 1000 },
  descriptionLength: 5000,
  dealCents: 99_999_999_999,
} as const;

/** As a ticket shows it. */
export const Contact = z.object({
  id: z.number(),
  name: z.string(),
  /** Digits with the country code. Null when there is none, or it is hidden from the viewer. */
  number: z.string().nullable(),
  email: z.string().nullable(),
  /** The state of a Brazilian number's area code, such as `MG`. */
  state: z.string().nullable(),
  profilePicUrl: z.string().nullable(),
  isGroup: z.boolean(),
  /** The user whose wallet holds the contact; at most one. */
  wallets: z.array(Named),
  tags: z.array(TagLabel),
});
export type Contact = z.infer<typeof Contact>;

/** Also a message variable, written as `{{name}}`. */
export const ExtraField = z.object({
  name: z.string().trim().min(1).max(contactLimits.extraFields.name),
  value: z.string().trim().max(contactLimits.extraFields.value),
});
export type ExtraField = z.infer<typeof ExtraField>;

const Flags = z.object({
  disableBot: z.boolean(),
  disableCampaign: z.boolean(),
  disableKanban: z.boolean(),
  /** Their messages are stored, but open no ticket. */
  ignore: z.boolean(),
  disableRating: z.boolean(),
  disableTranscription: z.boolean(),
  disableIntegrations: z.boolean(),
});
export const contactFlags = Flags.keyof().options;
export type ContactFlag = (typeof contactFlags)[number];

export const ContactDetails = Contact.extend({
  ...Flags.shape,
  /** A CPF or CNPJ, without punctuation. */
  document: z.string().nullable(),
  description: z.string(),
  dealCents: z.number(),
  extraInfo: z.array(ExtraField),
  /** Its place on each CRM board that the viewer may read. A higher `position` is nearer the top. */
  cards: z.array(z.object({ laneId: z.number(), position: z.number() })),
  createdAt: z.string(),
});
export type ContactDetails = z.infer<typeof ContactDetails>;

const blankAsNull = <T extends z.ZodType<string, string>>(schema: T) =>
  z
    .string()
    .trim()
    .nullable()
    .transform((text) => text || null)
    .pipe(schema.nullable());

export const NewContact = z.object({
  name: Name,
  /** As people type it; the company's country completes it. */
  number: blankAsNull(z.string().max(40)).optional(),
  email: blankAsNull(Email).optional(),
  /** A CPF or CNPJ, with or without punctuation. */
  document: blankAsNull(z.string().max(24)).optional(),
  description: z.string().trim().max(contactLimits.descriptionLength).optional(),
  dealCents: z.number().int().min(0).max(contactLimits.dealCents).optional(),
  /** Replaces the list. One without a value is left out. */
  extraInfo: z.array(ExtraField).max(contactLimits.extraFields.count).optional(),
  tagIds: Ids('tag').max(limits.tagsPerContact).optional(),
  /** The owner of the wallet. Changing it needs `wallets.manage`. */
  walletId: Id('user').nullable().optional(),
  ...Flags.partial().shape,
});
export type NewContact = z.infer<typeof NewContact>;

export const ContactChanges = NewContact.partial();
export type ContactChanges = z.infer<typeof ContactChanges>;

const params = z.object({ id: Id('contact') });

export const listContacts = endpoint({
  method: 'GET',
  path: '/contacts',
  summary: 'List or search contacts, by name',
  access: 'contacts.list',
  query: ContactFilter.extend({ pageNumber: PageNumber }),
  reply: z.object({ contacts: z.array(ContactDetails), count: z.number(), hasMore: z.boolean() }),
});

export const listExtraNames = endpoint({
  method: 'GET',
  path: '/contacts/fields',
  summary: "The names of the extra fields that the company's contacts have",
  access: 'signed-in',
  reply: z.object({ names: z.array(z.string()) }),
});

export const getContact = endpoint({
  method: 'GET',
  path: '/contacts/{id}',
  summary: 'Read a contact',
  access: 'signed-in',
  params,
  reply: ContactDetails,
});

export const createContact = endpoint({
  method: 'POST',
  path: '/contacts',
  summary: 'Create a contact',
  access: 'contacts.list',
  body: NewContact,
  reply: ContactDetails,
});

export const updateContact = endpoint({
  method: 'PUT',
  path: '/contacts/{id}',
  summary: 'Change a contact. Changing the number needs the right to see numbers',
  access: 'signed-in',
  params,
  body: ContactChanges,
  reply: ContactDetails,
});

export const setWallet = endpoint({
  method: 'PUT',
  path: '/contacts/{id}/wallet',
  summary: "Put a contact in a user's wallet, or in nobody's",
  access: 'wallets.manage',
  params,
  body: z.object({ userId: Id('user').nullable() }),
  reply: ContactDetails,
});

export const setContactTags = endpoint({
  method: 'PUT',
  path: '/contacts/{id}/tags',
  summary: "Replace a contact's tags",
  access: 'signed-in',
  params,
  body: z.object({ tagIds: Ids('tag').max(limits.tagsPerContact) }),
  reply: ContactDetails,
});
