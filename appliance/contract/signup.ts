import { z } from 'zod';
import { Login } from './auth.ts';
import { endpoint } from './endpoint.ts';
import { Done, Email, Id, Name, Password } from './fields.ts';
import { Plan } from './plans.ts';
import { NewLocale } from './tenants.ts';

export const RECOVERY_CODE_DIGITS = 8;

export const listPublicPlans = endpoint({
  method: 'GET',
  path: '/empresa/plans',
  summary: 'The plans that a new company may choose; none while signup is closed',
  access: 'public',
  reply: z.object({
    plans: z.array(
      Plan.pick({ id: true, name: true, maxUsers: true, maxConnections: true, value: true }),
    ),
    trialDays: z.number(),
  }),
});

export const signUp = endpoint({
  method: 'POST',
  path: '/empresa/signup',
  summary: 'Create a company on trial, with its admin, and log in',
  access: 'public',
  body: NewLocale.extend({
    company: Name,
    /** As people type it. */
    whatsapp: z.string().trim().min(1).max(40),
    name: Name,
    email: Email,
    password: Password,
    planId: Id('plan'),
  }),
  reply: Login,
});

export const askForRecovery = endpoint({
  method: 'POST',
  path: '/auth/recovery',
  summary:
    'Email a code for choosing a new password. It answers alike whether or not the account exists',
  access: 'public',
  body: z.object({ email: Email }),
  reply: Done,
});

export const recoverPassword = endpoint({
  method: 'POST',
  path: '/auth/recovery/confirm',
  summary:
    "Use the code, once, to choose a new password. It ends the user's sessions and starts none",
  access: 'public',
  body: z.object({ email: Email, code: z.string().trim().min(1).max(40), password: Password }),
  reply: Done,
});
