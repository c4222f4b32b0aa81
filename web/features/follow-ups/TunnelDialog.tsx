import {
  ActionIcon,
  Button,
  CloseButton,
  Fieldset,
  Group,
  NumberInput,
  Select,
  SimpleGrid,
  Stack,
  Switch,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconArrowUp, IconPlus } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChannelSummary } from '../../../appliance/contract/channels.ts';
import {
  CountedFrom,
  createFollowUp,
  type FollowUp,
  FollowUpDraft,
  followUpLimits,
  updateFollowUp,
} from '../../../appliance/contract/follow-ups.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { ChannelField, useSendingChannels } from '../campaigns/parts.tsx';
import { TemplateFields } from '../campaigns/TemplateFields.tsx';
import { MessageFields } from '../quick-messages/MessageFields.tsx';
import {
  blankStep,
  stepDraftOf,
  type StepValues,
  stepValuesOf,
  unitNames,
  UNITS,
} from './steps.ts';

const valuesOf = (saved?: FollowUp) => ({
  name: saved?.name ?? '',
  whatsappId: saved?.channel.id ?? null,
  startTime: saved?.startTime ?? '',
  stopsOnReply: saved?.stopsOnReply ?? true,
  isActive: saved?.isActive ?? true,
  steps: saved?.steps.map(stepValuesOf) ?? [blankStep(true)],
});

export function TunnelDialog({ saved, onClose }: { saved?: FollowUp; onClose: () => void }) {
  const { t } = useTranslation(['followUps', 'common']);
  const channels = useSendingChannels();
  const [initialValues] = useState(() => valuesOf(saved));
  const form = useApiForm({
    schema: FollowUpDraft,
    initialValues,
    toBody: ({ whatsappId, startTime, steps, ...rest }) => ({
      ...rest,
      whatsappId: whatsappId ?? Number.NaN,
      startTime: startTime || null,
      steps: steps.map(stepDraftOf),
    }),
    async submit(body): Promise<void> {
      const files = form
        .getValues()
        .steps.flatMap(({ file }) => (file instanceof File ? [file] : []));
      await (saved
        ? call(updateFollowUp, { params: { id: saved.id }, body, files })
        : call(createFollowUp, { body, files }));
      await refreshList('followUps');
      onClose();
    },
  });
  const { whatsappId, steps } = form.values;

  // A template belongs to its channel.
  const pickChannel = (id: number | null) =>
    form.setValues({ whatsappId: id, steps: steps.map((step) => ({ ...step, template: null })) });
  const first = channels?.find(({ capabilities }) => capabilities.startsChats) ?? channels?.[0];
  useEffect(() => {
    if (whatsappId === null && first) pickChannel(first.id);
  });

  return (
    <FormDialog form={form} size="lg" title={t(saved ? 'edit' : 'new')} onClose={onClose}>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label={t('common:name')}
          placeholder={t('form.nameExample')}
          data-autofocus
          {...form.getInputProps('name')}
        />
        <ChannelField {...form.getInputProps('whatsappId')} onChange={pickChannel} />
      </SimpleGrid>
      {steps.map((step, position) => (
        <StepFields
          key={step.key}
          form={form}
          step={step}
          position={position}
          channel={channels?.find(({ id }) => id === whatsappId)}
        />
      ))}
      {steps.length < followUpLimits.steps && (
        <Button
          variant="default"
          mr="auto"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => form.insertListItem('steps', blankStep(false))}
        >
          {t('form.addStep')}
        </Button>
      )}
      <TextInput
        type="time"
        label={t('form.startTime')}
        description={t('form.startHint')}
        {...form.getInputProps('startTime')}
      />
      <Switch
        label={t('form.stopsOnReply')}
        {...form.getInputProps('stopsOnReply', { type: 'checkbox' })}
      />
      {saved && (
        <Switch
          label={t('active')}
          description={t('form.activeHint')}
          {...form.getInputProps('isActive', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}

interface StepProps {
  form: UseFormReturnType<ReturnType<typeof valuesOf>>;
  step: StepValues;
  position: number;
  channel: ChannelSummary | undefined;
}

function StepFields({ form, step, position, channel }: StepProps) {
  const { t } = useTranslation('followUps');
  const number = position + 1;
  const path = `steps.${position}` as const;
  const { templates, windowHours: hours } = channel?.capabilities ?? {};
  const header = step.template?.content.headerFile;
  const isUnfilled = step.template?.values.some(({ text }) => !text.trim());

  return (
    <Fieldset legend={t('step', { number })} pos="relative" p="sm" pt={4} miw={0}>
      <Stack gap="xs">
        <Group gap="xs" align="flex-start" mt={form.values.steps.length > 1 ? 'lg' : 4}>
          <NumberInput
            w="4.5rem"
            aria-label={t('form.wait')}
            min={0}
            max={followUpLimits.minutes / UNITS[step.unit]}
            allowDecimal={false}
            allowNegative={false}
            hideControls
            {...form.getInputProps(`${path}.minutes`)}
          />
          <Select
            w="7.5rem"
            aria-label={t('form.unit')}
            data={unitNames.map((value) => ({ value, label: t(`form.units.${value}`) }))}
            allowDeselect={false}
            {...form.getInputProps(`${path}.unit`)}
          />
          <Select
            flex="1 1 13rem"
            aria-label={t('form.countedFrom')}
            data={CountedFrom.options
              .filter((value) => position > 0 || value === 'start')
              .map((value) => ({ value, label: t(`form.from.${value}`) }))}
            allowDeselect={false}
            {...form.getInputProps(`${path}.countedFrom`)}
            value={position > 0 ? step.countedFrom : 'start'}
          />
        </Group>
        <MessageFields
          text={form.getInputProps(`${path}.body`)}
          file={step.file}
          onFile={(file) => form.setFieldValue(`${path}.file`, file)}
        />
        {channel && templates && (
          <TemplateFields
            channelId={channel.id}
            label={t('form.template', { hours })}
            description={t(header ? 'form.templateFile' : 'form.templateHint')}
            value={step.template}
            onChange={(template) => form.setFieldValue(`${path}.template`, template)}
            error={isUnfilled && form.errors['steps']}
          />
        )}
      </Stack>
      <Group gap={0} pos="absolute" top={-6} right={4}>
        {position > 0 && (
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('form.moveUp', { number })}
            onClick={() => form.reorderListItem('steps', { from: position, to: position - 1 })}
          >
            <IconArrowUp size={16} aria-hidden />
          </ActionIcon>
        )}
        {form.values.steps.length > 1 && (
          <CloseButton
            aria-label={t('form.removeStep', { number })}
            onClick={() => form.removeListItem('steps', position)}
          />
        )}
      </Group>
    </Fieldset>
  );
}
