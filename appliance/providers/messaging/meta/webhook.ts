import { createHmac } from 'node:crypto';
import { isSame } from '../../../platform/secrets.ts';
import type { ChannelClient } from '../port.ts';

type Checks = Required<Pick<ChannelClient, 'verifySignature' | 'verifyHandshake'>>;

/** How a channel tells that a call is Meta's. */
export function webhookChecks(secrets: { appSecret: string; webhookToken: string }): Checks {
  return {
    verifySignature(body, headers) {
      const given = headers['x-hub-signature-256'];
      if (typeof given !== 'string') return false;
      const digest = createHmac('sha256', secrets.appSecret).update(body).digest('hex');
      return isSame(given.toLowerCase(), `sha256=${digest}`);
    },
    verifyHandshake: (token) => isSame(token, secrets.webhookToken),
  };
}
