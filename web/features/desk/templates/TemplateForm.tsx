import { Button, FileInput, Stack, TextInput } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import {
  sendTemplate,
  type Template,
  TemplateValue,
} from '../../../../appliance/contract/templates.ts';
import { call } from '../../../api/client.ts';
import { DialogActions } from '../../../ui/Dialog.tsx';
import { FailureAlert } from '../../../ui/FailureAlert.tsx';
import { useApiForm } from '../../../ui/use-api-form.ts';
import { useConversation } from '../conversation/context.ts';
import { changeMessage } from '../messages/use-messages.ts';
import { TemplatePreview } from './TemplatePreview.tsx';
import { fileTypes } from './file-types.ts';

// A field for each value rather than one list, so that each shows its own problem. The file's
// name is among them, which makes it required too.
const Fields = z.record(z.string(), TemplateValue);
const fieldOf = (position: number) => `value${position}`;

interface Props {
  template: Template;
  clientId: string;
  onClose: () => void;
}

export function TemplateForm({ template, clientId, onClose }: Props) {
  const { t } = useTranslation(['templates', 'common', 'desk']);
  const { ticket } = useConversation();
  const { id: templateId, variables, headerFile, buttons } = template;
  const [file, setFile] = useState<File | null>(null);
  const names = variables.map((_, position) => fieldOf(position));
  const valuesIn = (fields: Record<string, string>) => names.map((name) => fields[name] ?? '');

  const form = useApiForm({
    schema: Fields,
    initialValues: Object.fromEntries(
      (headerFile ? ['files', ...names] : names).map((name): [string, string] => [name, '']),
    ),
    submit: (fields) =>
      changeMessage(() =>
        call(sendTemplate, {
          params: { ticketId: ticket.id },
          body: { templateId, clientId, values: valuesIn(fields) },
          files: file ? [file] : [],
        }),
      ).then(onClose),
  });

  return (
    <form noValidate onSubmit={form.handleSubmit}>
      <Stack mt="md">
        {headerFile && (
          <FileInput
            label={t(`files.${headerFile}`)}
            placeholder={t('chooseFile')}
            leftSection={<IconPaperclip size={16} aria-hidden />}
            leftSectionPointerEvents="none"
            accept={fileTypes[headerFile]}
            {...form.getInputProps('files')}
            value={file}
            onChange={(chosen) => {
              setFile(chosen);
              form.setFieldValue('files', chosen?.name ?? '');
            }}
          />
        )}
        {variables.map(({ place, name }, position) => (
          <TextInput
            key={position}
            label={t(`variables.${place}`, {
              name: place === 'button' ? (buttons[Number(name)] ?? name) : name,
            })}
            autoComplete="off"
            {...form.getInputProps(fieldOf(position))}
          />
        ))}
        <TemplatePreview template={template} values={valuesIn(form.values)} file={file} />
        <FailureAlert error={form.failure} />
      </Stack>
      <DialogActions>
        <Button variant="default" onClick={onClose}>
          {t('common:cancel')}
        </Button>
        <Button type="submit" loading={form.isSending}>
          {t('desk:composer.send')}
        </Button>
      </DialogActions>
    </form>
  );
}
