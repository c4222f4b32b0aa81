import { z } from 'zod';
import type { ServiceCall, ServiceClient } from '../../platform/service-call.ts';

/** Makes a system's client: at the company's address or the operator's, hiding these secrets. */
export type Connect = (
  path: string,
  secrets: (string | undefined)[],
  usual?: ServiceCall,
) => ServiceClient;

/** Valid, and nobody's. For systems that have no call made for checking credentials. */
export const SAMPLE_CPF = '12345678909';

export const Key = z.union([z.string(), z.number()]).transform(String);

export const Text = z.string().trim().nullish().catch(null);

/** A number, or a text such as `99.90` or `1.099,90`. */
export const Cents = z
  .union([z.number(), z.string().regex(/^\s*(R\$\s*)?[\d.,]+\s*$/)])
  .transform((given) => {
    const text = String(given).replace(/[^\d.,]/g, '');
    return Math.round(
      Number(text.includes(',') ? text.replaceAll('.', '').replace(',', '.') : text) * 100,
    );
  })
  .pipe(z.number());

/** A calendar day, from `YYYY-MM-DD` or `DD/MM/YYYY`. */
export const Day = z
  .string()
  .transform((text) => text.slice(0, 10).split('/').reverse().join('-'))
  .pipe(z.iso.date());
