import { createHash } from 'node:crypto';
import { isSame } from '../../../platform/secrets.ts';
import type { SipRequest } from './srf.ts';

export interface Credentials {
  user: string;
  realm: string;
  password: string;
  nonce: string;
}

const md5 = (...parts: (string | undefined)[]) =>
  createHash('md5').update(parts.join(':')).digest('hex');

export const challengeOf = ({ realm, nonce }: Credentials) =>
  `Digest realm="${realm}", nonce="${nonce}", algorithm=MD5, qop="auth"`;

/** Whether the request answers our challenge with the right password (RFC 2617). */
export function proves(
  request: SipRequest,
  { user, realm, password, nonce }: Credentials,
): boolean {
  const fields = request.get('Authorization')?.matchAll(/\b(\w+)=(?:"([^"]*)"|([^\s,]*))/g) ?? [];
  const given = new Map([...fields].map(([, name, quoted, bare]) => [name, quoted ?? bare]));
  const expected = md5(
    md5(user, realm, password),
    nonce,
    given.get('nc'),
    given.get('cnonce'),
    'auth',
    md5(request.method, given.get('uri')),
  );
  return isSame(given.get('response') ?? '', expected);
}
