import {
  Alert,
  MultiSelect,
  NumberInput,
  SegmentedControl,
  Select,
  SimpleGrid,
  Switch,
  TagsInput,
  Text,
  TextInput,
} from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { type CallLine, lineLimits } from '../../../appliance/contract/call-lines.ts';
import { LineKind } from '../../../appliance/contract/phone.ts';
import { useColleagues, useQueues, useUserChannels } from '../../api/directory.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { optionsOf } from '../../ui/options.ts';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { ProblemText } from './ProblemText.tsx';
import { DiallingFields, TrunkFields } from './TrunkFields.tsx';
import { type LineSite, useLineForm } from './use-line-form.ts';

const FOLDED = ['allowedPrefixes', 'blockedPrefixes', 'maxCalls', 'dialPrefix'];

export function LineDialog({
  line,
  site,
  onClose,
}: {
  line?: CallLine;
  site: LineSite;
  onClose: () => void;
}) {
  const { t } = useTranslation(['lines', 'common']);
  const form = useLineForm(line, site, onClose);
  const users = useColleagues().data?.users;
  const queues = useQueues().data?.queues;
  const channels = useUserChannels().data?.channels.filter(
    ({ type, status }) => type.startsWith('whatsapp') && status !== 'archived',
  );
  const isTrunk = form.values.kind === 'sip';
  const secret = {
    autoComplete: 'new-password',
    placeholder: line?.hasSecret ? t('secretKept') : undefined,
    ...form.getInputProps('secret'),
  };

  return (
    <FormDialog form={form} size="lg" title={t(line ? 'edit' : 'new')} onClose={onClose}>
      {!line && (
        <SegmentedControl
          aria-label={t('kind')}
          data={LineKind.options.map((kind) => ({ value: kind, label: t(`kinds.${kind}`) }))}
          {...form.getInputProps('kind')}
        />
      )}
      {isTrunk && !site.hasSipServers && (
        <Alert color="yellow">
          <ProblemText problem="no-server" />
        </Alert>
      )}
      <TextInput label={t('common:name')} data-autofocus {...form.getInputProps('name')} />
      {isTrunk ? (
        <TrunkFields
          form={form}
          password={<SecretInput label={t('common:password')} {...secret} />}
        />
      ) : (
        <SecretInput label={t('token')} description={t('tokenHint')} {...secret} />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <Select
          label={t('queue')}
          placeholder={t('none')}
          data={optionsOf(queues)}
          clearable
          {...form.getInputProps('queueId')}
        />
        <MultiSelect
          label={t('users')}
          data={optionsOf(users)}
          searchable
          {...form.getInputProps('userIds')}
        />
      </SimpleGrid>
      <Text size="xs" c="dimmed" mt={-10}>
        {t('answerersHint')}
      </Text>
      <Select
        label={t('channel')}
        description={t('channelHint')}
        data={optionsOf(channels)}
        clearable
        {...form.getInputProps('whatsappId')}
      />
      <Switch
        label={t('records')}
        description={t('recordsHint')}
        {...form.getInputProps('records', { type: 'checkbox' })}
      />
      <Switch label={t('active')} {...form.getInputProps('isActive', { type: 'checkbox' })} />
      <Disclosure label={t('dialling')} isNeeded={FOLDED.some((name) => name in form.errors)}>
        <TagsInput
          label={t('allowed')}
          description={t('allowedHint')}
          splitChars={[',', ' ']}
          {...form.getInputProps('allowedPrefixes')}
        />
        <TagsInput
          label={t('blocked')}
          splitChars={[',', ' ']}
          {...form.getInputProps('blockedPrefixes')}
        />
        <NumberInput
          label={t('maxCalls')}
          min={1}
          max={lineLimits.calls}
          allowDecimal={false}
          hideControls
          {...form.getInputProps('maxCalls')}
        />
        {isTrunk && <DiallingFields form={form} />}
      </Disclosure>
    </FormDialog>
  );
}
