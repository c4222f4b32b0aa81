export const campaignErrors = {
  ERR_NO_CAMPAIGN_FOUND: [404, 'Campaign not found'],
  ERROR_CAMPAIGN_NOT_EXISTS: [404, 'The campaign does not exist'],
  ERR_CAMPAIGN_DATE: [400, 'The campaign must start at least one minute from now'],
  ERROR_CAMPAIGN_DATE_NOT_VALID: [400, "The campaign's date is not valid"],
  ERR_NO_UPDATE_CAMPAIGN_NOT_IN_CANCELED_PENDING: [
    409,
    'Only pending or cancelled campaigns can be changed',
  ],
  ERR_CAMPAIGN_CONTACTS: [400, "The campaign's contacts could not be changed"],
  ERR_CAMPAIGN_CONTACTS_NOT_EXISTS: [400, 'The campaign has no contacts'],
  ERR_NO_CAMPAIGN_CONTACTS_NOT_FOUND: [404, 'Campaign contact not found'],
  ERR_CAMPAIGN_CONTACTS_NOT_EXISTS_OR_NOT_ACESSIBLE: [
    404,
    "The campaign's contacts do not exist or are not accessible",
  ],
} as const;
