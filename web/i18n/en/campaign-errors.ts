import type { campaignErrors as pt } from '../pt/campaign-errors.ts';
import { again, gone } from './advice.ts';

export const campaignErrors: typeof pt = {
  ERR_NO_CAMPAIGN_FOUND: { description: 'Campaign not found', detail: gone },
  ERROR_CAMPAIGN_NOT_EXISTS: { description: 'This campaign does not exist', detail: gone },
  ERR_CAMPAIGN_DATE: {
    description: 'The campaign starts too soon',
    detail: 'Set it at least one minute from now.',
  },
  ERROR_CAMPAIGN_DATE_NOT_VALID: {
    description: "The campaign's date is not valid",
    detail: 'Choose a date in the future.',
  },
  ERR_NO_UPDATE_CAMPAIGN_NOT_IN_CANCELED_PENDING: {
    description: 'This campaign cannot be changed',
    detail: 'Only pending or cancelled ones can.',
  },
  ERR_CAMPAIGN_CONTACTS: {
    description: "The campaign's contacts could not be changed",
    detail: again,
  },
  ERR_CAMPAIGN_CONTACTS_NOT_EXISTS: {
    description: 'The campaign has no contacts',
    detail: 'Add contacts before scheduling it.',
  },
  ERR_NO_CAMPAIGN_CONTACTS_NOT_FOUND: { description: 'Campaign contact not found', detail: gone },
  ERR_CAMPAIGN_CONTACTS_NOT_EXISTS_OR_NOT_ACESSIBLE: {
    description: "The campaign's contacts were not found",
    detail: gone,
  },
};
