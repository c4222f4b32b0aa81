import { z } from 'zod';
import { billingErrors } from './billing-errors.ts';
import { campaignErrors } from './campaign-errors.ts';
import { companyErrors } from './company-errors.ts';
import { contactErrors } from './contact-errors.ts';
import { flowErrors } from './flow-errors.ts';
import { integrationErrors } from './integration-errors.ts';
import { siteErrors } from './site-errors.ts';
import { voiceErrors } from './voice-errors.ts';

/** Every refusal: its HTTP status and its English message. The browser translates by code. */
export const errors = {
  ...contactErrors,
  ...campaignErrors,
  ...flowErrors,
  ...integrationErrors,
  ...companyErrors,
  ...siteErrors,
  ...billingErrors,
  ...voiceErrors,
  ERR_INVALID_INPUT: [400, 'The request is not valid'],
  ERR_NOT_FOUND: [404, 'There is nothing at this address'],
  ERR_BODY_TOO_LARGE: [413, 'The request is too large'],
  ERR_FILE_TOO_LARGE: [413, 'The file is too large'],
  ERR_TOO_MANY_FILES: [413, 'There are too many files'],
  ERR_EMPTY_FILE: [400, 'The file is empty'],
  ERR_RATE_LIMITED: [429, 'Too many requests; wait and try again'],
  ERR_OUTBOUND_REFUSED: [400, 'The address is private; BALCAO_OUTBOUND_ALLOW can allow it'],
  ERR_UNAVAILABLE: [503, 'The server cannot answer right now'],
  ERR_INTERNAL: [500, 'Something went wrong on the server'],

  ERR_SESSION_EXPIRED: [401, 'The session is over; log in again'],
  ERR_TOKEN_EXPIRED: [403, 'The access token has expired; refresh it'],
  SESSION_INVALID_NEW_LOGIN: [401, 'The account was opened on another device'],
  SESSION_NOT_ALLOWED_DAY_LOGIN: [401, 'Login is not allowed on this day'],
  SESSION_NOT_ALLOWED_DAY_HOUR_LOGIN: [401, 'Login is not allowed at this hour'],
  ERR_TENANT_SUSPENDED: [401, 'The company is inactive'],
  ERR_MAIN_TENANT: [409, 'The main company cannot be deactivated or deleted'],
  ERR_INVALID_CREDENTIALS: [401, 'The email or password is wrong'],
  ERR_WRONG_PASSWORD: [400, 'This is not your present password'],
  ERR_TWO_FACTOR_REQUIRED: [401, 'Also send a code from the authenticator, or a recovery code'],
  ERR_TWO_FACTOR_INVALID: [400, 'The code is wrong or was already used'],
  ERR_TWO_FACTOR_ENABLED: [409, 'Two-factor login is already on'],
  ERR_TWO_FACTOR_DISABLED: [409, 'Two-factor login is not on'],
  ERR_NO_PERMISSION: [403, 'You do not have permission to do this'],
  ERR_SETUP_LINK_INVALID: [404, 'This link was already used or has expired'],
  ERR_ALREADY_SET_UP: [409, 'This appliance is already set up'],
  ERR_NOT_SET_UP: [409, 'This appliance is not set up yet; run balcao setup first'],
  ERR_DEMO_HAS_TICKETS: [409, 'The main company already has real tickets'],

  ERR_USER_CREATION_DISABLED: [403, 'Signup is closed'],
  ERR_USER_EXIST: [409, 'This email is already in use'],
  ERR_LAST_ADMIN: [409, 'The company needs at least one active administrator'],
  ERR_LAST_ADMIN_HOURS: [409, 'The company needs an administrator who can log in at any hour'],
  ERR_NOT_A_PICTURE: [400, 'The file is not a picture that can be read'],
  ERR_TEAM_NAME_EXISTS: [409, 'A team with this name already exists'],
  ERR_USER_INACTIVE: [409, 'This user is deactivated'],
  ERR_QUEUE_NAME_EXISTS: [409, 'A queue with this name already exists'],
  ERR_QUEUE_INACTIVE: [409, 'This queue is deactivated'],
  ERR_QUEUE_TICKET_EXISTS: [409, 'A queue with tickets cannot be deleted'],

  ERR_PLAN_EXPIRED: [402, 'The plan has expired and must be renewed'],
  ERR_PLAN_NAME_ALREADY_EXISTS: [409, 'A plan with this name already exists'],
  ERR_PLAN_INVALID_NAME: [400, 'There is no plan with this name'],
  ERR_PLAN_USER_LIMIT: [409, "The plan's user limit has been reached"],
  ERR_PLAN_CONNECTION_LIMIT: [409, "The plan's channel limit has been reached"],
  ERR_PLAN_FEATURE: [403, 'The plan does not include this; contact support'],

  ERR_CHANNEL_NAME_EXISTS: [409, 'A channel with this name already exists'],
  ERR_CHANNEL_ARCHIVED: [409, 'This channel is archived'],
  ERR_CHANNEL_UNSUPPORTED: [400, 'This channel cannot do that'],
  ERR_CHANNEL_NAME_MISMATCH: [400, "This is not the channel's name"],
  ERR_COMMENT_UNANSWERABLE: [409, 'A comment takes one private reply, within seven days'],
  ERR_PAIRING_WAIT: [429, 'A new QR code can be asked for two minutes after the last'],
  ERR_PROVIDER_REFUSED: [502, 'The service refused the request'],
  ERR_WINDOW_CLOSED: [409, 'The time for a free reply has passed; send a template'],
  ERR_TEMPLATE_UNUSABLE: [
    409,
    'This template is not approved, or is of a kind that cannot be sent from here',
  ],
  ERR_NO_TEMPLATE_FOUND: [404, 'Template not found'],
  ERR_NO_PAYLOAD_FOUND: [404, 'Payload not found'],
  ERR_ORIGIN_NOT_ALLOWED: [403, "This site is not among the web chat's allowed sites"],
  ERR_NO_DEF_WAPP_FOUND: [404, 'There is no default channel'],
  ERR_WAPP_NOT_INITIALIZED: [409, 'The channel has not been started'],
  ERR_WAPP_INITIALIZED: [409, 'The channel is not connected and is restarting'],
  ERR_WAPP_CHECK_CONTACT: [502, 'The contact could not be checked'],
  ERR_WAPP_INVALID_CONTACT: [400, 'This is not a valid WhatsApp number'],
  ERR_WAPP_DOWNLOAD_MEDIA: [502, 'The file could not be downloaded'],
  ERR_SENDING_WAPP_MSG: [409, 'The message was not sent'],
  ERR_DELETE_WAPP_MSG: [409, 'The message cannot be deleted; it may be too old'],
  ERR_FETCH_WAPP_MSG: [409, 'The message is too old to fetch'],

  ERR_CONTACTS_NOT_EXISTS_WHATSAPP: [404, 'The phone reported no contacts'],

  ERR_OTHER_OPEN_TICKET: [409, 'The contact has another open ticket'],
  ERR_TICKET_TAKEN: [409, 'Someone else is already serving this ticket'],
  ERR_TICKET_CLOSED: [409, 'This ticket is resolved; reopen it first'],
  ERR_TICKET_OUTDATED: [409, 'An older ticket cannot be reopened'],
  ERR_TICKET_ALREADY_THERE: [409, 'The ticket already belongs to this queue and user'],
  ERR_MESSAGE_UNCHANGEABLE: [409, 'This message cannot be changed in its present state'],
  ERR_CREATING_MESSAGE: [500, 'The message could not be created'],
  ERR_CREATING_TICKET: [500, 'The ticket could not be created'],
  ERR_NO_STATUS_SELECTED: [400, 'No status was selected'],
  ERR_TAG_CONTACTS_EXISTS: [409, 'A tag with contacts cannot be deleted'],
  ERR_FAST_REPLY_EXISTS: [409, 'This quick message already exists'],
  ERR_TAG_NAME_EXISTS: [409, 'A tag with this name already exists'],
  ERR_TAG_INACTIVE: [409, 'This tag is deactivated'],
  ERR_CLOSING_REASON_REQUIRED: [400, 'A closing reason is required'],
  ERR_CLOSING_REASON_UNFIT: [
    409,
    "This closing reason is deactivated, or is not for the ticket's queue",
  ],
  ERR_CLOSING_REASON_EXISTS: [409, 'A closing reason with this name already exists'],
  ERR_HOLIDAY_EXISTS: [409, 'There is already a holiday on this date'],
  ERR_CONTACT_UNREACHABLE: [409, 'This channel cannot write first to this contact'],
  ERR_MENTION_UNSEEN: [409, 'The person mentioned cannot read this ticket'],
  ERR_SCHEDULE_GONE: [409, 'This scheduled message has already gone'],
  ERR_OUTAGE_ENDED: [409, 'This outage notice has ended'],

  ERR_NO_CLOSING_REASON_FOUND: [404, 'Closing reason not found'],
  ERR_NO_FAREWELL_FOUND: [404, 'Farewell message not found'],
  ERR_NO_HOLIDAY_FOUND: [404, 'Holiday not found'],
  ERR_NO_NOTE_FOUND: [404, 'Note not found'],
  ERR_NO_SCHEDULE_FOUND: [404, 'Scheduled message not found'],
  ERR_NO_OUTAGE_FOUND: [404, 'Outage notice not found'],
  ERR_NO_TICKET_FOUND: [404, 'Ticket not found'],
  ERR_NO_MESSAGE_FOUND: [404, 'Message not found'],
  ERR_NO_FILE_FOUND: [404, 'File not found'],
  ERR_NO_USER_FOUND: [404, 'User not found'],
  ERR_NO_SESSION_FOUND: [404, 'Session not found'],
  ERR_NO_TEAM_FOUND: [404, 'Team not found'],
  ERR_NO_TASK_FOUND: [404, 'Task not found'],
  ERR_NO_WAPP_FOUND: [404, 'Channel not found'],
  ERR_NO_SETTING_FOUND: [404, 'Setting not found'],
  ERR_NO_TENANT_FOUND: [404, 'Company not found'],
  ERR_NO_QUEUE_FOUND: [404, 'Queue not found'],
  ERR_NO_TAG_FOUND: [404, 'Tag not found'],
  ERR_NO_FAST_REPLY_FOUND: [404, 'Quick message not found'],
  ERR_API_CONFIG_NOT_FOUND: [404, 'API configuration not found'],
} as const satisfies Record<string, readonly [number, string]>;

export type ErrorCode = keyof typeof errors;

/** One invalid field. `code` is zod's issue code, and `rule` names one of our own rules. */
const FieldProblem = z.object({
  path: z.string(),
  message: z.string(),
  code: z.string(),
  rule: z.string().optional(),
});
export type FieldProblem = z.infer<typeof FieldProblem>;

const RefusalDetails = z.looseObject({
  fields: z.array(FieldProblem).optional(),
  /** The input field that a conflict is about. */
  field: z.string().optional(),
  /** The limit that was passed, in bytes for sizes. */
  limit: z.number().optional(),
  /** The provider's own words. */
  detail: z.string().optional(),
  /** The file, user or host concerned. */
  name: z.string().optional(),
  /** For `ERR_OTHER_OPEN_TICKET`: where that ticket is. `name` is its user or queue, and `ticketId` is there if the caller may see it. */
  situation: z.enum(['yours', 'user', 'queue', 'no-queue', 'chatbot']).optional(),
  ticketId: z.number().optional(),
  retryAfterSeconds: z.number().optional(),
});
export type RefusalDetails = z.infer<typeof RefusalDetails>;

export const RefusalBody = z.object({
  error: z.string(),
  message: z.string(),
  details: RefusalDetails.optional(),
});
export type RefusalBody = z.infer<typeof RefusalBody>;

/** An expected "no". Anything else that is thrown is a bug: it is logged and reveals nothing. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly status: number;
  readonly details: RefusalDetails | undefined;

  constructor(code: ErrorCode, details?: RefusalDetails, cause?: string) {
    const [status, message] = errors[code];
    super(cause ? `${message}: ${cause}` : message);
    this.code = code;
    this.status = status;
    this.details = details;
  }

  toJSON(): RefusalBody {
    return { error: this.code, message: this.message, details: this.details };
  }
}

export function invalidInput(fields: FieldProblem[]): Refusal {
  const cause = fields.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return new Refusal('ERR_INVALID_INPUT', { fields }, cause.join('; '));
}

/** Parses, or refuses with the first few problems, each beside its field. */
export function parseInput<T extends z.ZodType>(schema: T, input: unknown): z.output<T> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw invalidInput(
    result.error.issues.slice(0, 20).map((issue) => ({
      path: issue.path.join('.'),
      message: issue.message,
      code: issue.code,
      rule: issue.code === 'custom' ? z.string().safeParse(issue.params?.['rule']).data : undefined,
    })),
  );
}
