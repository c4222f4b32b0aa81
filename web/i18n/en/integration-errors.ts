import type { integrationErrors as pt } from '../pt/integration-errors.ts';
import { again, askAdmin, gone, otherName } from './advice.ts';

export const integrationErrors: typeof pt = {
  ERR_NO_INTEGRATION_FOUND: { description: 'Integration not found', detail: gone },
  ERR_NO_DELIVERY_FOUND: { description: 'Delivery not found', detail: gone },
  ERR_INTEGRATION_NAME_EXISTS: {
    description: 'An integration with this name already exists',
    detail: otherName,
  },
  ERR_INTEGRATION_IN_USE: {
    description: 'The integration is in use',
    detail: 'Remove it from the queues that use it first.',
  },
  ERR_SECRET_NEEDED: {
    description: 'Enter this credential',
    detail: 'It is asked for again when the address changes.',
  },
  ERR_NO_ASSISTANT: { description: 'No AI is set to help agents', detail: askAdmin },
  ERR_INTEGRATIONS_DISABLED: {
    description: 'Integrations are turned off for this contact',
    detail: 'Their conversation is not sent to other services.',
  },
  ERR_VOICES_UNAVAILABLE: {
    description: 'The voices failed to load',
    detail: 'Check the key, or type the id of the voice.',
  },
  ERR_SERVICE_UNREACHABLE: {
    description: 'The service could not be reached',
    detail: 'Check its address, and that it is up.',
  },
  ERR_SERVICE_NO_ANSWER: { description: 'The service did not answer', detail: again },
  ERR_SERVICE_CREDENTIALS: {
    description: 'The service refused the credentials',
    detail: "Check the key, and that this server's IP is allowed there.",
  },
  ERR_SERVICE_CREDIT: {
    description: 'The account at the service has no credit',
    detail: 'Add credit and try again.',
  },
  ERR_SERVICE_BUSY: { description: 'The service is busy or failing', detail: again },
  ERR_SERVICE_NOT_FOUND: {
    description: 'The service does not know this address, model or bot',
    detail: 'Check what was typed, and that it is published.',
  },
  ERR_SERVICE_REFUSED: {
    description: 'The service refused the request',
    detail: "Check the integration's options.",
  },
  ERR_SERVICE_UNREADABLE: {
    description: 'The answer of the service could not be used',
    detail: "Check the address and the integration's options.",
  },
};
