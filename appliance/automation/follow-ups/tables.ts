import type { CountedFrom } from '../../contract/follow-ups.ts';
import type { ChosenTemplate } from '../../contract/sending.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Attachment } from '../../platform/files/attachment.ts';
import type { SendingRow } from '../budget/tables.ts';

export interface TunnelRow {
  id: number;
  tenant_id: number;
  channel_id: number;
  name: string;
  start_time: string | null;
  is_stopped_by_reply: boolean;
  is_active: boolean;
}

export const followUps = defineTable<TunnelRow>('follow_ups', {
  tenant: 'tenant_id',
  retention: 'forever',
});

export interface StepRow extends Attachment {
  id: number;
  tenant_id: number;
  follow_up_id: number;
  /** From 1. */
  position: number;
  minutes: number;
  counted_from: CountedFrom;
  body: string;
  template: Json<ChosenTemplate> | null;
}

export const followUpSteps = defineTable<StepRow>('follow_up_steps', {
  tenant: 'tenant_id',
  files: ['file_key'],
  retention: 'forever',
});

/** A contact is in one tunnel at most, and stays there after its last message. */
export interface EnrolmentRow {
  id: number;
  tenant_id: number;
  follow_up_id: number;
  contact_id: number;
  created_at: number;
}

export const enrolments = defineTable<EnrolmentRow>('follow_up_contacts', {
  tenant: 'tenant_id',
  contact: ['contact_id'],
  retention: 'forever',
});

export interface StepSendingRow extends SendingRow {
  follow_up_id: number;
  /** Once it has been handled, the step may be gone. */
  step_id: number;
  position: number;
  due_at: number;
  created_at: number;
}

export const stepSendings = defineTable<StepSendingRow>('follow_up_sendings', {
  tenant: 'tenant_id',
  contact: ['contact_id'],
  retention: 'forever',
});
