import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { isSame } from '../../platform/secrets.ts';
import type { ServiceCall } from '../../platform/service-call.ts';

export type Call = <T>(shape: z.ZodType<T>, path: string, call?: ServiceCall) => Promise<T>;
export type Connect = (usual: ServiceCall) => Call;

export const Reais = z.coerce.number().transform((reais) => Math.round(reais * 100));

export const ChargeId = z.union([z.string().regex(/^[\w-]{1,100}$/), z.number()]).transform(String);

/** The values of one name in a header such as `t=1,v1=a,v1=b`. */
export const partsOf = (header: string | undefined, name: string) =>
  (header ?? '').split(',').flatMap((part) => {
    const [key, value] = part.trim().split('=');
    return key === name && value ? [value] : [];
  });

export function isSigned(header: string | undefined, secret: string, text: string | Buffer) {
  const expected = createHmac('sha256', secret).update(text).digest('hex');
  return partsOf(header, 'v1').some((given) => isSame(given, expected));
}
