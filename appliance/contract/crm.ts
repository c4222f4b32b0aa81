import { z } from 'zod';
import { ContactFilter } from './contact-filter.ts';
import { ContactDetails } from './contacts.ts';
import { endpoint } from './endpoint.ts';
import { Color, Cursor, Done, Id, Name, Named } from './fields.ts';

export const crmLimits = { lanesPerBoard: 30, cardsPerPage: 100 } as const;

export const Lane = z.object({
  id: z.number(),
  name: z.string(),
  color: z.string(),
  /** Whose board it is on. Null on the shared one. */
  owner: Named.nullable(),
  /** Whether the viewer may move its cards, and change the lane itself. */
  can: z.object({ move: z.boolean(), manage: z.boolean() }),
});
export type Lane = z.infer<typeof Lane>;

export const NewLane = z.object({ name: Name, color: Color.default('#0f766e') });
export type NewLane = z.infer<typeof NewLane>;

export const LaneChanges = z
  .object({
    name: Name,
    color: Color,
    /** Its place on the board, from 0 at the left. */
    position: z.number().int().min(0),
  })
  .partial();
export type LaneChanges = z.infer<typeof LaneChanges>;

const params = z.object({ id: Id('lane') });

export const listLanes = endpoint({
  method: 'GET',
  path: '/lanes',
  summary: 'The lanes of every CRM board that the caller may read, in order',
  access: 'signed-in',
  reply: z.object({
    lanes: z.array(Lane),
    /** Each user has a board, instead of all sharing one. */
    isPerUser: z.boolean(),
    canCreate: z.boolean(),
  }),
});

export const createLane = endpoint({
  method: 'POST',
  path: '/lanes',
  summary: "Add a lane to the caller's board. On the shared one, only an admin can",
  access: 'signed-in',
  body: NewLane,
  reply: Lane,
});

export const updateLane = endpoint({
  method: 'PUT',
  path: '/lanes/{id}',
  summary: 'Rename, recolour or move a lane',
  access: 'signed-in',
  params,
  body: LaneChanges,
  reply: Lane,
});

export const deleteLane = endpoint({
  method: 'DELETE',
  path: '/lanes/{id}',
  summary: 'Delete a lane. Its contacts leave the board, and are kept',
  access: 'signed-in',
  params,
  reply: Done,
});

export const LaneTotal = z.object({ laneId: z.number(), count: z.number(), dealCents: z.number() });
export type LaneTotal = z.infer<typeof LaneTotal>;

export const listLaneTotals = endpoint({
  method: 'GET',
  path: '/lanes/totals',
  summary: 'How many cards the caller sees in each lane that has any, and the sum of their deals',
  access: 'signed-in',
  query: ContactFilter,
  reply: z.object({ totals: z.array(LaneTotal) }),
});

export const listCards = endpoint({
  method: 'GET',
  path: '/lanes/{id}/cards',
  summary: "A lane's contacts, from the top",
  access: 'signed-in',
  params,
  query: ContactFilter.extend({ cursor: Cursor.optional() }),
  reply: z.object({ contacts: z.array(ContactDetails), nextCursor: z.string().nullable() }),
});

export const CardMove = z.object({
  /** Null takes the contact off the board. */
  laneId: Id('lane').nullable(),
  /** The contact to go under. Without it, the card goes to the top. */
  afterId: Id('contact').optional(),
});
export type CardMove = z.infer<typeof CardMove>;

export const moveCard = endpoint({
  method: 'PUT',
  path: '/contacts/{id}/lane',
  summary: "Put a contact in a lane of the caller's board, move it, or take it off",
  access: 'signed-in',
  params: z.object({ id: Id('contact') }),
  body: CardMove,
  reply: ContactDetails,
});
