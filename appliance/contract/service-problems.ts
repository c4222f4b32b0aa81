import { z } from 'zod';
import { Instant } from './fields.ts';

/** Why a call to an outside service failed, and the refusal that says so. */
export const serviceErrorCodes = {
  unreachable: 'ERR_SERVICE_UNREACHABLE',
  'no-answer': 'ERR_SERVICE_NO_ANSWER',
  private: 'ERR_OUTBOUND_REFUSED',
  credentials: 'ERR_SERVICE_CREDENTIALS',
  credit: 'ERR_SERVICE_CREDIT',
  busy: 'ERR_SERVICE_BUSY',
  'not-found': 'ERR_SERVICE_NOT_FOUND',
  refused: 'ERR_SERVICE_REFUSED',
  unreadable: 'ERR_SERVICE_UNREADABLE',
} as const;

export type ServiceProblem = keyof typeof serviceErrorCodes;

export const ServiceFault = z.object({
  problem: z.enum(Object.keys(serviceErrorCodes) as [ServiceProblem]),
  /** The service's own words, or the network's. */
  detail: z.string(),
  at: Instant,
});
export type ServiceFault = z.infer<typeof ServiceFault>;
