import { Refusal } from '../contract/errors.ts';
import { serviceErrorCodes, type ServiceFault } from '../contract/service-problems.ts';
import { iso } from '../platform/clock.ts';
import { toJson } from '../platform/db/json.ts';
import { ServiceFailure } from '../platform/service-call.ts';

/** As it is kept, for an admin to read later. */
export const faultOf = ({ problem, message }: ServiceFailure, now: number) =>
  toJson<ServiceFault>({ problem, detail: message, at: iso(now) });

/** For a call that someone is waiting on. */
export function asRefusal(error: unknown): never {
  if (!(error instanceof ServiceFailure)) throw error;
  throw new Refusal(serviceErrorCodes[error.problem], { detail: error.message }, error.message);
}

/** Gives a service's failure as a value, and throws anything else. */
export function asFailure(error: unknown): ServiceFailure {
  if (error instanceof ServiceFailure) return error;
  throw error;
}
