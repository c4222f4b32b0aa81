import { FileInput, Radio, SimpleGrid, Text, TextInput } from '@mantine/core';
import {
  IconClockHour4,
  IconFile,
  IconFileImport,
  IconListNumbers,
  IconPackage,
  IconUserQuestion,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { imported, type PortableFlow } from '../../../appliance/contract/flow-file.ts';
import { createFlow, type FlowChoices, NewFlow } from '../../../appliance/contract/flows.ts';
import { limits } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import classes from './NewFlowDialog.module.css';
import { builderPath } from './queries.ts';
import { graphFrom, templateNames } from './templates.ts';

const starts = [...templateNames, 'file'] as const;
const icons = {
  menu: IconListNumbers,
  hours: IconClockHour4,
  lead: IconUserQuestion,
  lookup: IconPackage,
  blank: IconFile,
  file: IconFileImport,
};

export function NewFlowDialog({ choices, onClose }: { choices: FlowChoices; onClose: () => void }) {
  const { t } = useTranslation('flows');
  const navigate = useNavigate();
  const [file, setFile] = useState<PortableFlow | null>(null);
  const form = useApiForm({
    schema: NewFlow,
    initialValues: { name: '', start: 'menu' as (typeof starts)[number] },
    toBody: ({ name, start }) =>
      start === 'file'
        ? { name, description: file?.description, graph: file?.graph }
        : { name, graph: graphFrom(start, t, choices.queue) },
    async submit(body): Promise<void> {
      if (!body.graph) return form.setFieldError('file', t('create.badFile'));
      const { id } = await call(createFlow, { body });
      await refreshList('flows');
      await navigate(builderPath(id), { replace: true });
    },
  });

  async function read(chosen: File | null) {
    const fits = chosen && chosen.size <= 4 * limits.jsonBodyBytes;
    const content = fits ? imported(await chosen.text(), choices) : null;
    setFile(content);
    form.setFieldError('file', content ? null : t('create.badFile'));
    if (content && !form.getValues().name) form.setFieldValue('name', content.name);
  }

  return (
    <FormDialog
      form={form}
      size="lg"
      title={t('new')}
      submitLabel={t('create.submit')}
      onClose={onClose}
    >
      <TextInput
        label={t('name')}
        placeholder={t('create.namePlaceholder')}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <Radio.Group label={t('create.start')} {...form.getInputProps('start')}>
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" verticalSpacing="xs">
          {starts.map((name) => {
            const Picture = icons[name];
            return (
              <Radio.Card key={name} value={name} className={classes.card}>
                <Picture size={20} aria-hidden />
                <span>
                  <Text span display="block" size="sm" fw={600}>
                    {t(`create.starts.${name}.title`)}
                  </Text>
                  <Text span display="block" size="xs" c="dimmed">
                    {t(`create.starts.${name}.text`)}
                  </Text>
                </span>
              </Radio.Card>
            );
          })}
        </SimpleGrid>
      </Radio.Group>
      {form.values.start === 'file' && (
        <FileInput
          label={t('create.file')}
          placeholder={t('fields.chooseFile')}
          description={t('create.fileHint')}
          accept=".json,application/json"
          error={form.errors['file']}
          onChange={read}
        />
      )}
    </FormDialog>
  );
}
