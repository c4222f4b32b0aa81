import { z } from 'zod';
import { endpoint } from './endpoint.ts';

/** A company's switches. All are off until an admin turns them on. */
export const switchKeys = [
  'NotViewTicketsChatBot',
  'NotViewAssignedTickets',
  'DirectTicketsToWallets',
  'hideNumbers',
  'contactsAdminOnly',
  'disableSpying',
  'disableReopening',
  'auditMode',
  'queueSeparatedMessages',
  'ignoreExternalMessages',
  'groupnotification',
  'rejectCalls',
  'requireSignature',
  'listContactsWithoutTickets',
  'hideTicketCounts',
  'requireClosingReason',
  'lanePerUser',
  'shareCrm',
] as const;
export type SwitchKey = (typeof switchKeys)[number];

export const Distribution = z.enum(['none', 'random', 'balanced']);
export type Distribution = z.infer<typeof Distribution>;

/** Settings with more than two values. The first is the default. */
export const choices = {
  /** In minutes. */
  returnToPending: ['disabled', '10', '60', '1440', '7200', '14400'],
  maxOutOfHoursMessages: ['1', '2', '3', '5', '10'],
  autoDistribution: ['none', 'random', 'balanced'],
} as const;
export type ChoiceKey = keyof typeof choices;

export type SettingKey = SwitchKey | ChoiceKey;
export const settingKeys: readonly SettingKey[] = [
  ...switchKeys,
  ...(Object.keys(choices) as ChoiceKey[]),
];

export type Settings = Readonly<
  Record<SwitchKey, boolean> & { [Key in ChoiceKey]: (typeof choices)[Key][number] }
>;

export const valuesOf = (key: SettingKey): readonly string[] =>
  key in choices ? choices[key as ChoiceKey] : ['disabled', 'enabled'];

const Setting = z.object({ key: z.enum(settingKeys), value: z.string() });
export type Setting = z.infer<typeof Setting>;

export const listSettings = endpoint({
  method: 'GET',
  path: '/settings',
  summary: "List the company's settings",
  access: 'settings.manage',
  reply: z.object({ settings: z.array(Setting) }),
});

export const updateSetting = endpoint({
  method: 'PUT',
  path: '/settings/{key}',
  summary: 'Change a setting. A switch is `enabled` or `disabled`',
  access: 'settings.manage',
  params: z.object({ key: z.string().max(64).meta({ example: 'hideNumbers' }) }),
  body: z.object({ value: z.string().max(32).meta({ example: 'enabled' }) }),
  reply: Setting,
});
