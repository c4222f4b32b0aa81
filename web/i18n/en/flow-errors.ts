import type { flowErrors as pt } from '../pt/flow-errors.ts';
import { gone } from './advice.ts';

export const flowErrors: typeof pt = {
  ERR_AUTO_REPLY_RELATIONED_TICKET: {
    description: 'A flow that was used cannot be deleted',
    detail: 'Deactivate it instead.',
  },
  ERR_NO_AUTO_REPLY_FOUND: { description: 'Flow not found', detail: gone },
  ERR_NO_STEP_AUTO_REPLY_FOUND: { description: 'Flow step not found', detail: gone },
};
