import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Id, Named } from './fields.ts';
import { Ticket } from './tickets.ts';

export const listOfferedFlows = endpoint({
  method: 'GET',
  path: '/chat-flow/offered',
  summary: 'The flows that anyone may transfer a ticket to, and those to start from the CRM',
  access: 'signed-in',
  reply: z.object({ transfer: z.array(Named), crm: z.array(Named) }),
});

export const transferToBot = endpoint({
  method: 'PUT',
  path: '/tickets/bot/{id}',
  summary: 'Hand a ticket to a flow, which starts from its welcome step',
  access: 'signed-in',
  params: z.object({ id: Id('ticket') }),
  body: z.object({ chatFlowId: Id('flow') }),
  reply: Ticket,
});

export const startFlow = endpoint({
  method: 'POST',
  path: '/contacts/{id}/flow',
  summary: 'Open a ticket for a contact who has none on the channel, and start a flow in it',
  access: 'signed-in',
  params: z.object({ id: Id('contact') }),
  body: z.object({
    chatFlowId: Id('flow'),
    /** The default channel, if left out. */
    whatsappId: Id('channel').optional(),
  }),
  reply: z.object({ ticketId: z.number() }),
});
