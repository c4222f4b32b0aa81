import type { errors as pt } from '../pt/errors.ts';
import { again, askAdmin, checkChannel, gone, otherName } from './advice.ts';
import { billingErrors } from './billing-errors.ts';
import { campaignErrors } from './campaign-errors.ts';
import { companyErrors } from './company-errors.ts';
import { contactErrors } from './contact-errors.ts';
import { flowErrors } from './flow-errors.ts';
import { integrationErrors } from './integration-errors.ts';
import { siteErrors } from './site-errors.ts';
import { voiceErrors } from './voice-errors.ts';

export const errors: typeof pt = {
  ...contactErrors,
  ...campaignErrors,
  ...flowErrors,
  ...voiceErrors,
  ...integrationErrors,
  ...companyErrors,
  ...siteErrors,
  ...billingErrors,
  particulars: {
    wait_one: 'Try again in {{count}} second.',
    wait_other: 'Try again in {{count}} seconds.',
    said: 'It answered: “{{detail}}”',
    takenBy: '{{name}} has it.',
    limit: 'The limit is {{limit}}.',
    fileLimit: '“{{name}}” is over the limit of {{limit}}.',
  },
  unknown: { description: 'An unidentified error occurred', detail: again },
  ERR_NETWORK: {
    description: 'No connection to the server',
    detail: 'Check your network and try again.',
  },
  ERR_TIMEOUT: {
    description: 'The server took too long to answer',
    detail: 'Check whether it went through before repeating it.',
  },
  ERR_INVALID_INPUT: {
    description: 'Something is not valid',
    detail: 'Review what was filled in.',
  },
  ERR_NOT_FOUND: { description: 'There is nothing at this address', detail: 'Reload the page.' },
  ERR_BODY_TOO_LARGE: {
    description: 'This is too large to send',
    detail: 'Split it into smaller parts.',
  },
  ERR_FILE_TOO_LARGE: { description: 'The file is too large', detail: 'Send a smaller file.' },
  ERR_TOO_MANY_FILES: { description: 'There are too many files', detail: 'Send fewer at a time.' },
  ERR_EMPTY_FILE: { description: 'The file is empty', detail: 'Choose another file.' },
  ERR_RATE_LIMITED: { description: 'Too many attempts in a row', detail: again },
  ERR_OUTBOUND_REFUSED: {
    description: 'This address is on a private network',
    detail: "The server's operator can allow it in BALCAO_OUTBOUND_ALLOW.",
  },
  ERR_UNAVAILABLE: { description: 'The server is unavailable', detail: again },
  ERR_INTERNAL: {
    description: 'Something went wrong on the server',
    detail: 'Try again. If it goes on, tell support.',
  },
  ERR_SESSION_EXPIRED: {
    description: 'Your session has expired',
    detail: 'Log in again to continue.',
  },
  ERR_TOKEN_EXPIRED: {
    description: 'Your access could not be renewed',
    detail: 'Reload the page.',
  },
  SESSION_INVALID_NEW_LOGIN: {
    description: 'Your account was opened on another device',
    detail: 'If that was not you, change your password.',
  },
  SESSION_NOT_ALLOWED_DAY_LOGIN: { description: 'You may not log in today', detail: askAdmin },
  SESSION_NOT_ALLOWED_DAY_HOUR_LOGIN: {
    description: 'You may not log in at this hour',
    detail: askAdmin,
  },
  ERR_INVALID_CREDENTIALS: {
    description: 'Wrong email or password',
    detail: 'Check them and try again.',
  },
  ERR_NO_PERMISSION: { description: 'You do not have permission to do this', detail: askAdmin },
  ERR_WRONG_PASSWORD: {
    description: 'This is not your current password',
    detail: 'Check it and try again.',
  },
  ERR_TWO_FACTOR_REQUIRED: {
    description: 'The verification code is missing',
    detail: 'Open your authenticator app.',
  },
  ERR_TWO_FACTOR_INVALID: {
    description: 'The code is wrong or already used',
    detail: 'Wait for the next one and try again.',
  },
  ERR_TWO_FACTOR_ENABLED: {
    description: 'Two-factor login is already on',
    detail: 'Reload the page.',
  },
  ERR_TWO_FACTOR_DISABLED: {
    description: 'Two-factor login is not on',
    detail: 'Reload the page.',
  },
  ERR_LAST_ADMIN_HOURS: {
    description: 'One administrator must be able to log in at any hour',
    detail: 'Leave at least one without login hours.',
  },
  ERR_NOT_A_PICTURE: {
    description: 'This picture could not be read',
    detail: 'Use a JPEG, PNG or WebP file.',
  },
  ERR_TEAM_NAME_EXISTS: { description: 'A team with this name already exists', detail: otherName },
  ERR_NO_SESSION_FOUND: {
    description: 'Session not found',
    detail: 'It has probably ended already.',
  },
  ERR_NO_TEAM_FOUND: { description: 'Team not found', detail: gone },
  ERR_NO_TASK_FOUND: { description: 'Task not found', detail: gone },
  ERR_SETUP_LINK_INVALID: {
    description: 'This link was already used or has expired',
    detail: 'Ask whoever sent it for a new one.',
  },
  ERR_ALREADY_SET_UP: {
    description: 'Balcão is already set up',
    detail: 'Log in with your email and password.',
  },
  ERR_NOT_SET_UP: {
    description: 'Balcão is not set up yet',
    detail: 'Open the link printed in the terminal.',
  },
  ERR_DEMO_HAS_TICKETS: {
    description: 'The company already has real tickets',
    detail: 'Demo data only goes into an empty company.',
  },
  ERR_USER_CREATION_DISABLED: {
    description: 'Signup is closed',
    detail: 'Contact whoever provides Balcão.',
  },
  ERR_USER_EXIST: { description: 'This email is already in use', detail: 'Use another email.' },
  ERR_LAST_ADMIN: {
    description: 'The company needs an active administrator',
    detail: 'Make someone else an administrator first.',
  },
  ERR_USER_INACTIVE: {
    description: 'This user is deactivated',
    detail: 'Reactivate them or choose another.',
  },
  ERR_QUEUE_NAME_EXISTS: {
    description: 'A queue with this name already exists',
    detail: otherName,
  },
  ERR_QUEUE_INACTIVE: {
    description: 'This queue is deactivated',
    detail: 'Reactivate it or choose another.',
  },
  ERR_QUEUE_TICKET_EXISTS: {
    description: 'A queue with tickets cannot be deleted',
    detail: 'Deactivate it so that it takes no new ones.',
  },
  ERR_PLAN_EXPIRED: { description: 'The plan has expired', detail: 'Renew it to continue.' },
  ERR_PLAN_NAME_ALREADY_EXISTS: {
    description: 'A plan with this name already exists',
    detail: otherName,
  },
  ERR_PLAN_INVALID_NAME: {
    description: 'There is no plan with this name',
    detail: 'Choose a plan from the list.',
  },
  ERR_PLAN_USER_LIMIT: {
    description: "The plan's user limit has been reached",
    detail: 'Deactivate a user or change the plan.',
  },
  ERR_PLAN_CONNECTION_LIMIT: {
    description: "The plan's channel limit has been reached",
    detail: 'Archive a channel or change the plan.',
  },
  ERR_PLAN_FEATURE: { description: 'Your plan does not include this', detail: 'Contact support.' },
  ERR_CHANNEL_NAME_EXISTS: {
    description: 'A channel with this name already exists',
    detail: otherName,
  },
  ERR_CHANNEL_ARCHIVED: {
    description: 'This channel is archived',
    detail: 'An administrator can bring it back in Channels.',
  },
  ERR_CHANNEL_UNSUPPORTED: {
    description: 'This channel cannot do that',
    detail: 'Send an ordinary message instead.',
  },
  ERR_PAIRING_WAIT: {
    description: 'It is too soon for another code',
    detail: 'Wait two minutes between one and the next.',
  },
  ERR_PROVIDER_REFUSED: {
    description: 'The service refused the request',
    detail: "Check the channel's settings.",
  },
  ERR_WINDOW_CLOSED: {
    description: 'The time for a free reply has passed',
    detail: 'Wait for the customer to write, or send a template if the channel has them.',
  },
  ERR_TEMPLATE_UNUSABLE: {
    description: 'This template cannot be sent',
    detail: 'It is not approved, or is of a kind that Balcão does not send. Choose another.',
  },
  ERR_NO_TEMPLATE_FOUND: {
    description: 'Template not found',
    detail: 'It may have been deleted at Meta. Choose another.',
  },
  ERR_NO_PAYLOAD_FOUND: {
    description: 'Payload not found',
    detail: 'It has already been stored or discarded.',
  },
  ERR_ORIGIN_NOT_ALLOWED: {
    description: 'This site may not show the chat',
    detail: "Add it to the channel's allowed sites.",
  },
  ERR_NO_DEF_WAPP_FOUND: { description: 'There is no default channel', detail: askAdmin },
  ERR_WAPP_NOT_INITIALIZED: {
    description: 'The channel has not been started',
    detail: checkChannel,
  },
  ERR_WAPP_INITIALIZED: { description: 'The channel is reconnecting', detail: again },
  ERR_WAPP_CHECK_CONTACT: { description: 'The contact could not be checked', detail: checkChannel },
  ERR_WAPP_INVALID_CONTACT: {
    description: 'This is not a valid WhatsApp number',
    detail: 'Check the area code and the number.',
  },
  ERR_WAPP_DOWNLOAD_MEDIA: {
    description: 'The file could not be downloaded',
    detail: checkChannel,
  },
  ERR_SENDING_WAPP_MSG: {
    description: 'The message was not sent',
    detail: "Check the channel's connection and send it again.",
  },
  ERR_DELETE_WAPP_MSG: {
    description: 'The message could not be deleted',
    detail: 'Old messages cannot be deleted.',
  },
  ERR_FETCH_WAPP_MSG: {
    description: 'The message is too old',
    detail: 'The channel no longer keeps it.',
  },
  ERR_CONTACTS_NOT_EXISTS_WHATSAPP: {
    description: 'The phone reported no contacts',
    detail: 'If it was just linked, wait a few minutes and try again.',
  },
  ERR_OTHER_OPEN_TICKET: {
    description: 'The contact has another open ticket',
    detail: 'Carry on the conversation there.',
  },
  ERR_TICKET_TAKEN: {
    description: 'Someone else is already serving this ticket',
    detail: 'Choose another one.',
  },
  ERR_TICKET_CLOSED: { description: 'This ticket is resolved', detail: 'Reopen it to continue.' },
  ERR_TICKET_OUTDATED: {
    description: 'This ticket cannot be reopened',
    detail: 'The contact has a newer one.',
  },
  ERR_TICKET_ALREADY_THERE: {
    description: 'The ticket is already there',
    detail: 'Choose another queue or agent.',
  },
  ERR_MESSAGE_UNCHANGEABLE: {
    description: 'This message cannot be changed',
    detail: 'Its present state does not allow it.',
  },
  ERR_CREATING_MESSAGE: { description: 'The message could not be created', detail: again },
  ERR_CREATING_TICKET: { description: 'The ticket could not be created', detail: again },
  ERR_NO_STATUS_SELECTED: { description: 'No status was selected', detail: 'Choose at least one.' },
  ERR_TAG_CONTACTS_EXISTS: {
    description: 'A tag in use cannot be deleted',
    detail: 'Remove it from its contacts first.',
  },
  ERR_FAST_REPLY_EXISTS: {
    description: 'This quick message already exists',
    detail: 'Choose another shortcut.',
  },
  ERR_NO_TICKET_FOUND: {
    description: 'Ticket not found',
    detail: 'It may have been transferred, or you do not have access.',
  },
  ERR_NO_MESSAGE_FOUND: { description: 'Message not found', detail: gone },
  ERR_NO_FILE_FOUND: { description: 'File not found', detail: gone },
  ERR_NO_USER_FOUND: { description: 'User not found', detail: gone },
  ERR_NO_WAPP_FOUND: { description: 'Channel not found', detail: gone },
  ERR_NO_SETTING_FOUND: { description: 'Setting not found', detail: gone },
  ERR_NO_TENANT_FOUND: { description: 'Company not found', detail: gone },
  ERR_NO_QUEUE_FOUND: { description: 'Queue not found', detail: gone },
  ERR_NO_TAG_FOUND: { description: 'Tag not found', detail: gone },
  ERR_NO_FAST_REPLY_FOUND: { description: 'Quick message not found', detail: gone },
  ERR_API_CONFIG_NOT_FOUND: { description: 'API configuration not found', detail: gone },
  ERR_CHANNEL_NAME_MISMATCH: {
    description: "This is not the channel's name",
    detail: 'Type the name exactly as it is shown.',
  },
  ERR_COMMENT_UNANSWERABLE: {
    description: 'This comment no longer takes a private reply',
    detail: 'Only one is allowed, within 7 days. Reply under the post.',
  },
  ERR_TAG_NAME_EXISTS: {
    description: 'A tag with this name already exists',
    detail: 'Choose another name.',
  },
  ERR_TAG_INACTIVE: {
    description: 'This tag is deactivated',
    detail: 'Activate it under Tags, or choose another.',
  },
  ERR_CLOSING_REASON_REQUIRED: {
    description: 'A closing reason is required',
    detail: 'Choose a reason to resolve the ticket.',
  },
  ERR_CLOSING_REASON_UNFIT: {
    description: "This closing reason is deactivated, or is not for the ticket's queue",
    detail: 'Choose another reason.',
  },
  ERR_CLOSING_REASON_EXISTS: {
    description: 'A closing reason with this name already exists',
    detail: 'Choose another name.',
  },
  ERR_HOLIDAY_EXISTS: {
    description: 'There is already a holiday on this date',
    detail: 'Edit the one that is there.',
  },
  ERR_CONTACT_UNREACHABLE: {
    description: 'This channel cannot write first to this contact',
    detail: 'Use a WhatsApp channel and a contact with a number, or wait for them to write.',
  },
  ERR_MENTION_UNSEEN: {
    description: 'The person mentioned cannot read this ticket',
    detail: 'Mention someone else, or transfer the ticket.',
  },
  ERR_SCHEDULE_GONE: {
    description: 'This scheduled message has already gone',
    detail: 'Only pending ones can be changed.',
  },
  ERR_OUTAGE_ENDED: {
    description: 'This outage notice has ended',
    detail: 'Post a new one if you need it.',
  },
  ERR_NO_CLOSING_REASON_FOUND: { description: 'Closing reason not found', detail: gone },
  ERR_NO_FAREWELL_FOUND: { description: 'Farewell message not found', detail: gone },
  ERR_NO_HOLIDAY_FOUND: { description: 'Holiday not found', detail: gone },
  ERR_NO_NOTE_FOUND: { description: 'Note not found', detail: gone },
  ERR_NO_SCHEDULE_FOUND: { description: 'Scheduled message not found', detail: gone },
  ERR_NO_OUTAGE_FOUND: { description: 'Outage notice not found', detail: gone },
  ERR_TENANT_SUSPENDED: {
    description: 'The company is inactive',
    detail: 'Contact whoever provides Balcão to you.',
  },
  ERR_MAIN_TENANT: {
    description: 'The main company cannot be deactivated or deleted',
    detail: 'It is the one that manages the platform.',
  },
};
