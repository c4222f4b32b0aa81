import { Select, SimpleGrid, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChosenTemplate, MappedValue } from '../../../appliance/contract/sending.ts';
import { templatesQuery } from '../../api/templates.ts';
import { errorText } from '../../ui/notify.ts';
import { VariablesMenu } from '../quick-messages/VariablesMenu.tsx';

interface Props {
  channelId: number;
  value: ChosenTemplate | null;
  onChange: (template: ChosenTemplate | null) => void;
  /** Shown beside the values that are still blank, if there is one. */
  error?: ReactNode;
  /** Given where a template is optional. */
  label?: string;
  description?: string;
}

/** An approved template, and what fills each of its variables. */
export function TemplateFields({ channelId, value, onChange, error, label, description }: Props) {
  const { t } = useTranslation(['templates', 'common']);
  const query = useQuery(templatesQuery(channelId));
  const usable = query.data?.templates.filter(({ isUsable }) => isUsable);
  const lacksValue = value?.values.some(({ text }) => !text.trim());

  function choose(id: number | null) {
    const content = usable?.find((template) => template.id === id);
    const values = content?.variables.map(() => ({ text: '', fallback: '' })) ?? [];
    onChange(content ? { templateId: content.id, content, values } : null);
  }

  return (
    <>
      <Select<number>
        label={label ?? t('template')}
        description={usable?.length === 0 ? t('askAdmin') : description}
        data={usable?.map(({ id, name, language }) => ({
          value: id,
          label: `${name} (${language})`,
        }))}
        value={value?.templateId ?? null}
        onChange={choose}
        searchable
        allowDeselect={false}
        clearable={label !== undefined}
        clearButtonProps={{ 'aria-label': t('common:delete') }}
        nothingFoundMessage={t('common:nothingFound')}
        error={query.error ? errorText(query.error) : !lacksValue && error}
      />
      {value?.values.map((mapped, position) => {
        const { place = 'body', name = '' } = value.content.variables[position] ?? {};
        const shown = place === 'button' ? (value.content.buttons[Number(name)] ?? name) : name;
        return (
          <ValueFields
            key={`${value.templateId} ${position}`}
            label={t(`variables.${place}`, { name: shown })}
            value={mapped}
            error={!mapped.text.trim() && error}
            onChange={(changed) =>
              onChange({ ...value, values: value.values.with(position, changed) })
            }
          />
        );
      })}
    </>
  );
}

interface ValueProps {
  label: string;
  value: MappedValue;
  error: ReactNode;
  onChange: (value: MappedValue) => void;
}

function ValueFields({ label, value, error, onChange }: ValueProps) {
  const { t } = useTranslation('campaigns');
  const field = useRef<HTMLInputElement>(null);
  return (
    <SimpleGrid cols={2} spacing="xs" role="group" aria-label={label}>
      <div>
        <TextInput
          ref={field}
          label={label}
          autoComplete="off"
          value={value.text}
          error={error}
          onChange={(event) => onChange({ ...value, text: event.currentTarget.value })}
        />
        <VariablesMenu field={field} />
      </div>
      {value.text.includes('{{') && (
        <TextInput
          label={t('form.fallback')}
          placeholder={t('form.fallbackExample')}
          autoComplete="off"
          value={value.fallback}
          onChange={(event) => onChange({ ...value, fallback: event.currentTarget.value })}
        />
      )}
    </SimpleGrid>
  );
}
