import { Alert, Group, NumberInput, Radio, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import {
  type Campaign,
  CampaignDraft,
  campaignLimits,
  CampaignType,
  createCampaign,
  updateCampaign,
} from '../../../appliance/contract/campaigns.ts';
import { useAccount } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { WhenField } from '../schedules/WhenField.tsx';
import { toUpload } from './attachments.tsx';
import { draftOf, filesOf, valuesOf } from './campaign-values.ts';
import classes from './campaigns.module.css';
import { ContentFields } from './ContentFields.tsx';
import { ChannelField, useSendingChannels } from './parts.tsx';
import { PhonePreview } from './PhonePreview.tsx';

interface Props {
  saved?: Campaign;
  /** Makes a new campaign that starts out as `saved`. */
  isCopy?: boolean;
  onClose: () => void;
}

export function CampaignDialog({ saved, isCopy, onClose }: Props) {
  const { t } = useTranslation(['campaigns', 'common']);
  const navigate = useNavigate();
  const { timeZone } = useAccount().tenant;
  const channels = useSendingChannels();
  const edited = isCopy ? undefined : saved;
  const [initialValues] = useState(() => ({
    ...valuesOf(saved, timeZone),
    ...(isCopy && { name: t('copyOf', { name: saved?.name }) }),
  }));

  const form = useApiForm({
    schema: CampaignDraft,
    initialValues,
    toBody: (values) => draftOf(values, timeZone),
    async submit(draft): Promise<void> {
      const files = filesOf(form.getValues());
      const lacking = files.indexOf(null);
      if (lacking >= 0) {
        const field = draft.type === 'carousel' ? `pictures.${lacking}` : 'headerFile';
        return form.setFieldError(field, t('form.needsFile'));
      }
      if (draft.type === 'template' && !draft.template)
        return form.setFieldError('template', t('form.needsTemplate'));
      const { fileOrder, uploads } = toUpload(files.filter((file) => file !== null));
      const body = { ...draft, fileOrder };
      const { id } = await (edited
        ? call(updateCampaign, { params: { id: edited.id }, body, files: uploads })
        : call(createCampaign, { body: { ...body, copyOf: saved?.id }, files: uploads }));
      await refreshList('campaigns');
      onClose();
      if (!edited) await navigate(`/campanhas/${id}`);
    },
  });

  const { whatsappId, type } = form.values;
  const channel = channels?.find(({ id }) => id === whatsappId);
  const { templates, windowHours } = channel?.capabilities ?? {};

  function pickChannel(id: number | null) {
    const hasTemplates = channels?.find((each) => each.id === id)?.capabilities.templates;
    const isBlank = !form.getValues().messages.join('');
    const fitting =
      hasTemplates && isBlank ? 'template' : type === 'template' && !hasTemplates ? 'text' : type;
    form.setValues({ whatsappId: id, template: null, type: fitting });
  }

  const first = channels?.find(({ capabilities }) => capabilities.startsChats) ?? channels?.[0];
  useEffect(() => {
    if (whatsappId === null && first) pickChannel(first.id);
  });

  const when = (
    <WhenField
      input={form.getInputProps('startAt')}
      onPick={(clock) => form.setFieldValue('startAt', clock)}
    />
  );
  if (edited?.type === 'template') {
    return (
      <FormDialog form={form} title={t('edit')} onClose={onClose}>
        <Alert role="note" color="gray" p="sm">
          {t('form.onlyDate')}
        </Alert>
        {when}
      </FormDialog>
    );
  }

  const { min, max } = campaignLimits.delaySeconds;
  return (
    <FormDialog
      form={form}
      size="xl"
      title={t(edited ? 'edit' : 'new')}
      submitLabel={edited ? undefined : t('form.create')}
      onClose={onClose}
    >
      <div className={classes.withPhone}>
        <Stack>
          {isCopy && (
            <Alert role="note" color="gray" p="sm">
              {t(saved?.status === 'finished' ? 'form.copiesAll' : 'form.copiesRest')}
            </Alert>
          )}
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput label={t('common:name')} data-autofocus {...form.getInputProps('name')} />
            <ChannelField {...form.getInputProps('whatsappId')} onChange={pickChannel} />
          </SimpleGrid>
          <Radio.Group label={t('form.type')} {...form.getInputProps('type')}>
            <Group mt={4}>
              {CampaignType.options
                .filter((value) => value !== 'template' || templates)
                .map((value) => (
                  <Radio key={value} value={value} label={t(`types.${value}`)} />
                ))}
            </Group>
          </Radio.Group>
          {windowHours && type !== 'template' && (
            <Alert role="note" color="yellow" p="sm">
              {t('form.window', { hours: windowHours })}
            </Alert>
          )}
          <ContentFields form={form} channel={channel} />
          {when}
          <NumberInput
            label={t('form.delay')}
            description={t('form.delayHint', { min })}
            min={min}
            max={max}
            allowDecimal={false}
            hideControls
            {...form.getInputProps('delaySeconds')}
          />
        </Stack>
        <PhonePreview values={form.values} />
      </div>
    </FormDialog>
  );
}
