import { Divider, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  ChannelMessages,
  getChannelMessages,
  setChannelMessages,
} from '../../../appliance/contract/channel-messages.ts';
import type { Channel } from '../../../appliance/contract/channels.ts';
import { call } from '../../api/client.ts';
import { Fetched } from '../../ui/Fetched.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { formatMinutes } from '../settings/durations.ts';
import { WordingField } from '../settings/WordingField.tsx';

interface Props {
  channel: Channel;
  onClose: () => void;
}

const SPANS = {
  autoCloseMinutes: { minutes: 1, offered: [0, 10, 30, 60, 120, 240, 720, 1380, 2880, 10_080] },
  ratingWaitMinutes: { minutes: 1, offered: [5, 10, 30, 60, 240, 1440] },
  ratingIntervalHours: { minutes: 60, offered: [0, 6, 24, 72, 168, 720] },
};

export function MessagesDialog({ channel, onClose }: Props) {
  const { t } = useTranslation('channelMessages');
  const { id } = channel;
  return (
    <Fetched
      title={t('action')}
      id={id}
      fetch={(signal) => call(getChannelMessages, { params: { id }, signal })}
      onClose={onClose}
    >
      {(saved) => <MessagesForm channel={channel} saved={saved} onClose={onClose} />}
    </Fetched>
  );
}

function MessagesForm({ channel, saved, onClose }: Props & { saved: ChannelMessages }) {
  const { t } = useTranslation('channelMessages');
  const form = useApiForm({
    schema: ChannelMessages,
    initialValues: saved,
    async submit(body) {
      await call(setChannelMessages, { params: { id: channel.id }, body });
      notifySuccess(t('saved'));
      onClose();
    },
  });
  const { values } = form;
  const text = (field: Extract<keyof ChannelMessages, `${string}Message`>) => (
    <WordingField
      label={t(`${field}.label`)}
      placeholder={t(`${field}.example`)}
      minRows={1}
      {...form.getInputProps(field)}
    />
  );
  const span = (field: keyof typeof SPANS, none = '') => (
    <NativeSelect
      label={t(field)}
      value={values[field]}
      onChange={({ target }) => form.setFieldValue(field, Number(target.value))}
      data={[...new Set([...SPANS[field].offered, saved[field]])]
        .sort((a, b) => a - b)
        .map((amount) => ({
          value: String(amount),
          label: amount ? formatMinutes(amount * SPANS[field].minutes) : none,
        }))}
    />
  );

  return (
    <FormDialog form={form} title={t('title', { name: channel.name })} size="lg" onClose={onClose}>
      <Text size="sm" c="dimmed">
        {t('description')}
      </Text>
      {text('acceptMessage')}
      {text('transferMessage')}
      {text('farewellMessage')}
      {text('audioMessage')}
      <Divider />
      {span('autoCloseMinutes', t('never'))}
      {values.autoCloseMinutes > 0 && text('autoCloseMessage')}
      <Divider />
      {text('ratingMessage')}
      {values.ratingMessage !== '' && (
        <>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            {span('ratingWaitMinutes')}
            {span('ratingIntervalHours', t('everyTime'))}
          </SimpleGrid>
          {values.ratingReplies.map((_, index) => (
            <TextInput
              key={index}
              label={t('ratingReply', { score: index + 1 })}
              {...form.getInputProps(`ratingReplies.${index}`)}
            />
          ))}
        </>
      )}
    </FormDialog>
  );
}
