import type { campaignErrors as pt } from '../pt/campaign-errors.ts';
import { gone } from './advice.ts';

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
    description: 'The campaign has too many contacts',
    detail: 'Split the list into several campaigns.',
  },
  ERR_CAMPAIGN_STATUS: {
    description: "The campaign's status has changed",
    detail: 'Check how it stands now and try again.',
  },
  ERR_CAMPAIGN_MESSAGES_EQUAL: {
    description: 'The messages must differ',
    detail: 'Change the text or remove the repeated variant.',
  },
  ERR_CAMPAIGN_TEMPLATE_FIXED: {
    description: 'A template campaign can only change its date',
    detail: 'To change the rest, duplicate it.',
  },
  ERR_AUDIENCE_TOO_LARGE: {
    description: 'The filter finds too many contacts',
    detail: 'Narrow it and add them in parts.',
  },
  ERR_CONTACT_OPTED_OUT: {
    description: 'This contact gets no campaigns',
    detail: 'If they asked to get them again, change that in their details.',
  },
  ERR_SENDING_HALTED: {
    description: "This channel's sending has stopped",
    detail: 'See why under Campaigns, and resume it.',
  },
  ERR_SENDING_LIMIT: {
    description: 'The channel has reached its daily limit',
    detail: 'Wait until tomorrow, or raise the limit under Campaigns.',
  },
  ERR_NO_FOLLOW_UP_FOUND: { description: 'Follow-up not found', detail: gone },
  ERR_FOLLOW_UP_NAME_EXISTS: {
    description: 'A follow-up with this name exists',
    detail: 'Choose another name.',
  },
  ERR_FOLLOW_UP_INACTIVE: {
    description: 'This follow-up is inactive',
    detail: 'Activate it under Follow-ups to add contacts.',
  },
  ERR_FOLLOW_UP_TEMPLATE_FILE: {
    description: 'One of the templates needs a file',
    detail: "Attach the file for the template's header to its message.",
  },
  ERR_TOO_MANY_FOLLOW_UPS: {
    description: 'The company has too many follow-ups',
    detail: 'Delete one that you no longer use.',
  },
  ERR_TOO_MANY_API_CONFIGS: {
    description: 'The company has too many API configs',
    detail: 'Delete one that you no longer use.',
  },
  ERR_API_TOKEN_INVALID: {
    description: 'The API token is not valid',
    detail: 'Check it, or renew it under External API.',
  },
  ERR_API_CONFIG_INACTIVE: {
    description: 'This API config is turned off',
    detail: 'Turn it on under External API.',
  },
  ERR_API_KEY_REUSED: {
    description: 'This key was used for another request',
    detail: 'Use a new Idempotency-Key for each request.',
  },
  ERR_API_FLOW_UNSTARTED: {
    description: 'The flow did not start',
    detail: 'Check that it is active and published, and that the contact takes bots.',
  },
  ERR_API_MEDIA: {
    description: 'The file could not be fetched',
    detail: 'Check that its address is public and working.',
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
