import type { voiceErrors as pt } from '../pt/voice-errors.ts';
import { gone } from './advice.ts';

export const voiceErrors: typeof pt = {
  ERR_NO_CALL_FOUND: { description: 'Call not found', detail: gone },
  ERR_NO_CALL_LINE_FOUND: { description: 'Line not found', detail: gone },
  ERR_CALL_LINE_EXISTS: {
    description: 'This line already exists',
    detail: 'Another line has this name or this account.',
  },
  ERR_CALL_LINE_LIMIT: {
    description: 'Line limit reached',
    detail: 'Delete a line that is no longer used.',
  },
  ERR_CALL_NO_LINE: {
    description: 'No line is connected',
    detail: 'Ask an admin to check the lines.',
  },
  ERR_CALL_NOT_ALLOWED: {
    description: 'Destination not allowed',
    detail: 'An admin can allow it on the line.',
  },
  ERR_CALL_NO_NUMBER: {
    description: 'The number does not exist',
    detail: 'Check the number and its area code.',
  },
  ERR_CALL_LIMIT: { description: 'Call limit reached', detail: 'Wait for a call to end.' },
  ERR_CALL_LINE_BUSY: {
    description: 'Line busy, try later',
    detail: 'The line is on another call.',
  },
  ERR_CALL_FAILED: {
    description: 'The call could not be started',
    detail: 'Check the connection.',
  },
  ERR_CALL_UNDER_WAY: {
    description: 'You are already on a call',
    detail: 'End it first, perhaps in another tab.',
  },
  ERR_CALL_NOT_TRANSFERRED: {
    description: 'Nobody took the transfer',
    detail: 'The call is still yours.',
  },
};
