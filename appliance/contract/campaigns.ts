import { z } from 'zod';
import { ChannelLabel } from './channels.ts';
import { ContactFilter } from './contact-filter.ts';
import { endpoint } from './endpoint.ts';
import { ContactSearch, Done, Id, Ids, Instant, Name, Named, PageNumber } from './fields.ts';
import { MEDIA_PATH } from './files.ts';
import { limits } from './limits.ts';
import { Card, Draft } from './messages.ts';
import { ChosenTemplate, Hold, Problem, SendingStatus, TemplateChoice } from './sending.ts';

const FILE_BYTES = limits.agentUploads.file;

export const campaignLimits = {
  messages: 3,
  delaySeconds: { min: 20, max: 3600 },
  leadSeconds: 60,
  recipients: 100_000,
  uploads: { file: FILE_BYTES, total: FILE_BYTES, count: 10 },
  perPage: 30,
  /** Of those who would fail, this many are named. */
  namedProblems: 200,
} as const;

export const CampaignStatus = z.enum([
  'pending',
  'scheduled',
  'processing',
  'paused',
  'cancelled',
  'finished',
]);
export type CampaignStatus = z.infer<typeof CampaignStatus>;

/** Why it paused by itself: the template was withdrawn, a file is gone, a backup was restored, or it moved to another channel. */
export const CampaignPause = z.enum(['template', 'file', 'restored', 'moved']);
export type CampaignPause = z.infer<typeof CampaignPause>;

export const CampaignType = z.enum(['text', 'buttons', 'carousel', 'template']);
export type CampaignType = z.infer<typeof CampaignType>;

export const CampaignContent = z.object({
  type: CampaignType,
  /** Variants, which recipients get in turn. */
  messages: z.array(z.string()),
  buttons: z.array(z.string()).optional(),
  cards: z.array(Card).optional(),
  template: ChosenTemplate.optional(),
});
export type CampaignContent = z.infer<typeof CampaignContent>;

export const CampaignFile = Named.extend({ mimeType: z.string(), url: z.string() });
export type CampaignFile = z.infer<typeof CampaignFile>;

export const Campaign = CampaignContent.extend({
  id: z.number(),
  name: z.string(),
  status: CampaignStatus,
  pause: CampaignPause.nullable(),
  /** What its number is waiting for, while it is under way. */
  hold: Hold.nullable(),
  channel: ChannelLabel,
  startAt: Instant,
  finishedAt: Instant.nullable(),
  delaySeconds: z.number(),
  files: z.array(CampaignFile),
  total: z.number(),
  counts: z.partialRecord(SendingStatus, z.number()),
});
export type Campaign = z.infer<typeof Campaign>;

const StartAt = z.iso.datetime({ offset: true }).meta({ example: '2099-01-01T12:00:00Z' });
const { min, max } = campaignLimits.delaySeconds;

export const CampaignDraft = z.object({
  name: Name,
  whatsappId: Id('channel'),
  startAt: StartAt,
  delaySeconds: z.number().int().min(min).max(max).default(min),
  type: CampaignType.default('text'),
  messages: z
    .array(z.string().trim().min(1).max(limits.messageLength))
    .max(campaignLimits.messages)
    .default([]),
  buttons: Draft.shape.buttons,
  cards: Draft.shape.cards,
  template: TemplateChoice.optional(),
  /** In order: the id of a file that it already has, or null for the next upload. By default, the uploads. */
  fileOrder: z.array(z.number().int().nullable()).max(campaignLimits.uploads.count).optional(),
});
export type CampaignDraft = z.infer<typeof CampaignDraft>;

export const Recipient = z.object({
  id: z.number(),
  contact: Named.extend({ number: z.string().nullable() }),
  status: SendingStatus,
  problem: Problem.nullable(),
  /** Which of the messages they got, from 1. */
  variant: z.number().nullable(),
  handledAt: Instant.nullable(),
});
export type Recipient = z.infer<typeof Recipient>;

export const RecipientFilter = z.object({
  status: SendingStatus.optional(),
  searchParam: ContactSearch.optional(),
  pageNumber: PageNumber,
});
export type RecipientFilter = z.infer<typeof RecipientFilter>;

const params = z.object({ id: Id('campaign') });
const access = 'campaigns.manage';
const { uploads } = campaignLimits;

export const listCampaigns = endpoint({
  method: 'GET',
  path: '/campaigns',
  summary: 'Campaigns with their progress, newest first',
  access,
  query: z.object({ pageNumber: PageNumber }),
  reply: z.object({ campaigns: z.array(Campaign), hasMore: z.boolean() }),
});

export const showCampaign = endpoint({
  method: 'GET',
  path: '/campaigns/{id}',
  summary: 'One campaign',
  access,
  params,
  reply: Campaign,
});

export const createCampaign = endpoint({
  method: 'POST',
  path: '/campaigns',
  summary: 'Create a pending campaign',
  access,
  body: CampaignDraft.extend({
    /** It gets that campaign's contacts (of an unfinished one, those not reached), and `fileOrder` may name that one's files. */
    copyOf: Id('campaign').optional(),
  }),
  uploads,
  reply: Campaign,
});

export const updateCampaign = endpoint({
  method: 'PUT',
  path: '/campaigns/{id}',
  summary: 'Replace a pending or cancelled campaign. One with a template can only change its date',
  access,
  params,
  body: CampaignDraft,
  uploads,
  reply: Campaign,
});

export const deleteCampaign = endpoint({
  method: 'DELETE',
  path: '/campaigns/{id}',
  summary: 'Delete a campaign that is pending, cancelled or finished. Its messages stay',
  access,
  params,
  reply: Done,
});

export const scheduleCampaign = endpoint({
  method: 'POST',
  path: '/campaigns/{id}/schedule',
  summary: 'Schedule a pending or cancelled campaign, for those whose turn has not come',
  access,
  params,
  body: z.object({
    /** `soonest` is a minute from now. Left out, it is the campaign's own date. */
    startAt: StartAt.or(z.literal('soonest')).optional(),
  }),
  reply: Campaign,
});

const move = (verb: string, summary: string) =>
  endpoint({
    method: 'POST',
    path: `/campaigns/{id}/${verb}`,
    summary,
    access,
    params,
    reply: Campaign,
  });

export const pauseCampaign = move('pause', 'Pause a campaign that is under way');
export const resumeCampaign = move('resume', 'Let a paused campaign go on');
export const cancelCampaign = move('cancel', 'Cancel a scheduled, running or paused campaign');

export const testCampaign = endpoint({
  method: 'POST',
  path: '/campaigns/{id}/test',
  summary: "Send one variant to one contact now, and wait a little for the channel's answer",
  access,
  params,
  body: z.object({
    contactId: Id('contact'),
    variant: z.number().int().min(1).max(campaignLimits.messages).default(1),
  }),
  reply: z.object({ status: SendingStatus, problem: Problem.nullable() }),
});

export const checkCampaign = endpoint({
  method: 'GET',
  path: '/campaigns/{id}/check',
  summary: 'Which of the pending recipients would be passed over if it went at `startAt`, and why',
  access,
  params,
  query: z.object({ startAt: StartAt.optional() }),
  reply: z.object({
    ready: z.number(),
    failing: z.number(),
    recipients: z.array(Recipient.pick({ id: true, contact: true }).extend({ problem: Problem })),
  }),
});

export const listRecipients = endpoint({
  method: 'GET',
  path: '/campaigns/{id}/contacts',
  summary: "A campaign's recipients with their status, in the order of sending",
  access,
  params,
  query: RecipientFilter,
  reply: z.object({ recipients: z.array(Recipient), hasMore: z.boolean() }),
});

export const addRecipients = endpoint({
  method: 'POST',
  path: '/campaigns/{id}/contacts',
  summary: 'Add the contacts listed, or else those that a filter finds. Nobody is added twice',
  access,
  params,
  body: z.object({ contactIds: Ids('contact').optional(), filter: ContactFilter.optional() }),
  reply: z.object({
    added: z.number(),
    /** Left out, since they have campaigns turned off. */
    optedOut: z.number(),
  }),
});

export const removeRecipients = endpoint({
  method: 'DELETE',
  path: '/campaigns/{id}/contacts',
  summary: 'Remove every recipient whose turn has not come',
  access,
  params,
  reply: Done,
});

export const removeRecipient = endpoint({
  method: 'DELETE',
  path: '/campaigns/{id}/contacts/{contactId}',
  summary: 'Remove one recipient whose turn has not come',
  access,
  params: params.extend({ contactId: Id('contact') }),
  reply: Done,
});

export const getCampaignFile = endpoint({
  method: 'GET',
  path: `${MEDIA_PATH}/campaigns/{id}`,
  summary: "One of a campaign's files. Takes the download cookie as well as the access token",
  access,
  params,
  query: z.object({ file: z.coerce.number<number>().int().positive() }),
  reply: 'application/octet-stream',
});
