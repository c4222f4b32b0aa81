import type { flowErrors as pt } from '../pt/flow-errors.ts';
import { askAdmin, gone, otherName } from './advice.ts';

export const flowErrors: typeof pt = {
  ERR_AUTO_REPLY_RELATIONED_TICKET: {
    description: 'This flow is serving customers',
    detail: 'Deactivate it, and delete it once the conversations end.',
  },
  ERR_NO_AUTO_REPLY_FOUND: { description: 'Flow not found', detail: gone },
  ERR_NO_STEP_AUTO_REPLY_FOUND: { description: 'Flow step not found', detail: gone },
  ERR_FLOW_NAME_EXISTS: { description: 'A flow with this name already exists', detail: otherName },
  ERR_FLOW_CHANGED: {
    description: 'The flow was changed in another window',
    detail: 'Open the flow again.',
  },
  ERR_FLOW_UNFINISHED: { description: 'The flow has problems', detail: 'Mend the marked steps.' },
  ERR_FLOW_UNAVAILABLE: { description: 'This flow is not available', detail: askAdmin },
  ERR_FLOW_LIMIT: {
    description: 'The limit of flows or keywords is reached',
    detail: 'Delete what you no longer use.',
  },
  ERR_FLOW_NOT_FOR_INSTAGRAM: {
    description: 'On Instagram, a flow sends only images of up to 8 MB',
    detail: 'Replace the flow’s other files, and publish it again.',
  },
  ERR_FLOW_FILES_TOO_LARGE: {
    description: 'The flow’s files pass 50 MB',
    detail: 'Remove one, or use a smaller one.',
  },
  ERR_BOT_NOT_ALLOWED: {
    description: 'The chatbot cannot serve this contact',
    detail: 'See whether it is a group, or the chatbot is off in its record.',
  },
  ERR_NO_KEYWORD_FOUND: { description: 'Keyword not found', detail: gone },
  ERR_KEYWORD_EXISTS: {
    description: 'This keyword already exists on this channel',
    detail: 'Edit the existing one.',
  },
  ERR_KEYWORD_IDLE: {
    description: 'Write at least one reply',
    detail: 'It can be public, private or both.',
  },
};
