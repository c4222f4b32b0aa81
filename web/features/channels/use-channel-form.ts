import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import {
  type ChannelChanges,
  changesFor,
  fieldsOfType,
  NewChannel,
  soundImport,
} from '../../../appliance/contract/channel-fields.ts';
import type { Channel, ChannelType } from '../../../appliance/contract/channels.ts';
import { randomToken } from '../../api/random-token.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { addChannel, changeChannel } from './actions.ts';

/** The option for no queue or no user, since an option cannot be null. Nothing has this id. */
export const NONE = 0;

/** Only the fields of the form's own type are there. */
type Values = Required<ChannelChanges>;

/** Each field's default, or else a blank. */
function blanksOf(shape: Record<string, z.ZodType>) {
  const blankOf = (field: z.ZodType) => field.safeParse(undefined).data;
  return Object.entries(shape).map(([name, field]) => [
    name,
    blankOf(field) === undefined ? '' : blankOf(field),
  ]);
}

export type ChannelForm = ReturnType<typeof useChannelForm>;

/** What the fields of each type are given. */
export interface FieldsProps {
  form: ChannelForm;
  type: ChannelType;
  isNew: boolean;
  channel?: Channel;
}

export interface SavedChannel {
  channel: Channel;
  /** Set if the form made a new one. The server never returns it. */
  webhookToken: string | undefined;
}

/** One form for every type. Each type shows, and sends, only its own fields. */
export function useChannelForm(
  type: ChannelType,
  channel: Channel | undefined,
  onSaved: (saved: SavedChannel) => void,
) {
  const { t } = useTranslation();
  const needsToken = !channel || channel.problem === 'secrets-unreadable';
  const [webhookToken] = useState(() => (needsToken ? randomToken() : ''));
  const { settings, secrets } = fieldsOfType[type];
  const own = Object.fromEntries(blanksOf({ ...settings, ...secrets })) as Values;
  return useApiForm({
    schema: (channel ? changesFor([type]) : NewChannel).check(soundImport),
    initialValues: {
      ...own,
      ...(channel?.settings as ChannelChanges | undefined),
      name: channel?.name ?? t(`channelTypes.${type}`),
      queueId: channel?.queueId ?? NONE,
      userId: channel?.userId ?? NONE,
      removesProxy: false,
      webhookToken,
    },
    toBody: ({ queueId, userId, removesProxy, ...values }) => {
      // The server never returns a secret, so a blank one means "keep it".
      const given = Object.entries(values).filter(([name, value]) => !(name in secrets) || value);
      const hadKey = channel?.savedSecrets.includes('wwjsKey');
      return {
        ...Object.fromEntries(given),
        ...(removesProxy && { proxyUrl: '' }),
        ...('wwjsUrl' in settings &&
          !values.wwjsUrl.trim() && { wwjsSession: undefined, wwjsKey: hadKey ? '' : undefined }),
        type,
        queueId: queueId === NONE ? null : queueId,
        // Unchanged, it may name someone who has been deactivated since.
        userId: userId === channel?.userId ? undefined : userId === NONE ? null : userId,
      };
    },
    submit: async (body) =>
      onSaved({
        channel: await (channel
          ? changeChannel(channel, body)
          : addChannel(NewChannel.parse(body))),
        webhookToken: 'webhookToken' in body ? body.webhookToken : undefined,
      }),
  });
}
