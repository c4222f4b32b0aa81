import type { siteErrors as pt } from '../pt/site-errors.ts';
import { askAdmin, gone } from './advice.ts';

export const siteErrors: typeof pt = {
  ERR_PLAN_NOT_OFFERED: {
    description: 'This plan is not available',
    detail: 'Choose another plan.',
  },
  ERR_NO_MAIL: { description: 'This platform sends no email', detail: askAdmin },
  ERR_MAIL_REFUSED: {
    description: 'The test email could not be sent',
    detail: 'Check the server, the port and the password.',
  },
  ERR_RECOVERY_CODE_INVALID: {
    description: 'The code is wrong, used or expired',
    detail: 'Check the latest email, or ask for another code.',
  },
  ERR_STORAGE_FULL: {
    description: "The company's storage is full",
    detail: 'Text messages still work. Sending files takes freeing some space, or another plan.',
  },
  ERR_NO_HELP_FOUND: { description: 'Help entry not found', detail: gone },
};
