import { contactFlags, type ContactFlag } from '../../contract/contacts.ts';
import type { ContactRow } from './tables.ts';

export const FLAG_COLUMNS = {
  disableBot: 'is_bot_disabled',
  disableCampaign: 'is_campaign_disabled',
  disableKanban: 'is_crm_disabled',
  ignore: 'is_ignored',
  disableRating: 'is_rating_disabled',
  disableTranscription: 'is_transcription_disabled',
  disableIntegrations: 'is_integration_disabled',
} as const satisfies Record<ContactFlag, keyof ContactRow>;

type Flags = Record<ContactFlag, boolean>;
type FlagColumns = Pick<ContactRow, (typeof FLAG_COLUMNS)[ContactFlag]>;

export const flagsOf = (contact: FlagColumns) =>
  Object.fromEntries(contactFlags.map((flag) => [flag, contact[FLAG_COLUMNS[flag]]])) as Flags;

/** Only those that are given. */
export const flagColumns = (flags: Partial<Flags>): Partial<FlagColumns> =>
  Object.fromEntries(
    contactFlags
      .filter((flag) => flags[flag] !== undefined)
      .map((flag) => [FLAG_COLUMNS[flag], flags[flag]]),
  );
