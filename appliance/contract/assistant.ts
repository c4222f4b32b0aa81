import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Id } from './fields.ts';
import { limits } from './limits.ts';

const Written = z.object({ text: z.string() });
const params = z.object({ id: Id('ticket') });

export const getAssistant = endpoint({
  method: 'GET',
  path: '/assistant',
  summary: 'Whether an AI integration helps agents to write',
  access: 'signed-in',
  reply: z.object({ isAvailable: z.boolean() }),
});

export const improveText = endpoint({
  method: 'POST',
  path: '/improvetext/messages',
  summary: "Correct and polish an agent's text. Nothing is sent to the customer",
  access: 'signed-in',
  body: z.object({ text: z.string().trim().min(1).max(limits.noteLength) }),
  reply: Written,
});

export const summariseTicket = endpoint({
  method: 'POST',
  path: '/tickets/{id}/summary',
  summary: 'Summarise the messages that the caller may read',
  access: 'signed-in',
  params,
  reply: Written,
});

export const draftReply = endpoint({
  method: 'POST',
  path: '/tickets/{id}/draft',
  summary: 'Draft a reply for the agent to edit. Nothing is sent to the customer',
  access: 'signed-in',
  params,
  reply: Written,
});
