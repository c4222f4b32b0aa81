import {
  Button,
  CloseButton,
  FileButton,
  FileInput,
  Group,
  Input,
  Stack,
  Textarea,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconPaperclip, IconPlus } from '@tabler/icons-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { campaignLimits } from '../../../appliance/contract/campaigns.ts';
import type { ChannelSummary } from '../../../appliance/contract/channels.ts';
import { formatBytes } from '../../i18n/format.ts';
import { notifyWarning } from '../../ui/notify.ts';
import { CarouselFields } from '../desk/carousel/CardFields.tsx';
import { admitWithNotice } from '../desk/composer/admit.ts';
import { ButtonFields } from '../desk/composer/ButtonFields.tsx';
import { fileTypes } from '../desk/templates/file-types.ts';
import { FileName } from '../quick-messages/MessageFields.tsx';
import { VariablesMenu } from '../quick-messages/VariablesMenu.tsx';
import type { CampaignValues } from './campaign-values.ts';
import { TemplateFields } from './TemplateFields.tsx';

interface Props {
  form: UseFormReturnType<CampaignValues>;
  channel: ChannelSummary | undefined;
}

const small = { variant: 'subtle', size: 'compact-xs', h: 26 } as const;

/** What a campaign says, in the fields of its type. */
export function ContentFields({ form, channel }: Props) {
  const { t } = useTranslation(['campaigns', 'templates']);
  const { type, messages, buttons, template } = form.values;
  const header = template?.content.headerFile;

  if (type === 'template') {
    return (
      <>
        {channel && (
          <TemplateFields
            channelId={channel.id}
            value={template}
            onChange={(chosen) => form.setFieldValue('template', chosen)}
            error={form.errors['template']}
          />
        )}
        {header && (
          <FileInput
            label={t(`templates:files.${header}`)}
            placeholder={t('templates:chooseFile')}
            accept={fileTypes[header]}
            {...form.getInputProps('headerFile')}
          />
        )}
      </>
    );
  }

  return (
    <>
      {messages.map((_, position) => (
        <Variant key={position} form={form} position={position} />
      ))}
      {type === 'buttons' && (
        <Input.Wrapper label={t('types.buttons')} labelElement="div" error={form.errors['buttons']}>
          <div style={{ marginInline: '-0.75rem' }}>
            <ButtonFields
              labels={buttons}
              onChange={(labels) => form.setFieldValue('buttons', labels)}
            />
          </div>
        </Input.Wrapper>
      )}
      {type === 'carousel' ? (
        <CarouselFields form={form} can={channel?.capabilities} />
      ) : (
        <Files form={form} channel={channel} />
      )}
    </>
  );
}

function Variant({ form, position }: Pick<Props, 'form'> & { position: number }) {
  const { t } = useTranslation('campaigns');
  const field = useRef<HTMLTextAreaElement>(null);
  const count = form.values.messages.length;
  const number = position + 1;
  return (
    <div>
      <Textarea
        ref={field}
        label={count > 1 ? t('variant', { number }) : t('form.message')}
        description={position === 1 && t('form.variantHint')}
        autosize
        minRows={3}
        maxRows={10}
        {...form.getInputProps(`messages.${position}`)}
      />
      <Group gap={4} mt={4}>
        <VariablesMenu field={field} />
        {number === count && count < campaignLimits.messages && (
          <Button
            {...small}
            leftSection={<IconPlus size={14} aria-hidden />}
            onClick={() => form.insertListItem('messages', '')}
          >
            {t('form.addVariant')}
          </Button>
        )}
        {count > 1 && (
          <CloseButton
            ml="auto"
            aria-label={t('form.removeVariant', { number })}
            onClick={() => form.removeListItem('messages', position)}
          />
        )}
      </Group>
    </div>
  );
}

function Files({ form, channel }: Props) {
  const { t } = useTranslation('campaigns');
  const { files } = form.values;
  const { total, count } = campaignLimits.uploads;
  const most = { most: count, size: formatBytes(total) };

  function attach(offered: File[]) {
    const next = admitWithNotice(files, offered, channel?.capabilities);
    if (next.length > count || next.reduce((sum, { size }) => sum + size, 0) > total)
      notifyWarning(t('form.tooManyFiles', most));
    else form.setFieldValue('files', next);
  }

  return (
    <Stack gap={4} align="flex-start">
      {files.map((file, position) => (
        <Group key={position} gap={4} wrap="nowrap">
          <FileName name={file.name} />
          <CloseButton
            aria-label={t('form.removeFile', { name: file.name })}
            onClick={() => form.removeListItem('files', position)}
          />
        </Group>
      ))}
      <FileButton key={files.length} multiple onChange={attach}>
        {(opens) => (
          <Button
            variant="default"
            size="xs"
            leftSection={<IconPaperclip size={14} aria-hidden />}
            {...opens}
          >
            {t('form.attach')}
          </Button>
        )}
      </FileButton>
      {form.errors['files'] && <Input.Error>{form.errors['files']}</Input.Error>}
    </Stack>
  );
}
