import { Autocomplete, Button, FileButton, Menu, Select } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  ContactField,
  flowLimits,
  type Interaction,
} from '../../../../appliance/contract/flow-graph.ts';
import { addFlowFile } from '../../../../appliance/contract/flows.ts';
import { limits } from '../../../../appliance/contract/limits.ts';
import { call } from '../../../api/client.ts';
import { FailureAlert } from '../../../ui/FailureAlert.tsx';
import { optionsOf } from '../../../ui/options.ts';
import { useExtraNames } from '../../contacts/use-extra-names.ts';
import { newInteraction } from '../parts.ts';
import { useBench } from './context.ts';
import { patched, swapped } from './edits.ts';
import { CountField, NameField, TextField } from './fields.tsx';
import { AddMenu, Part, Section } from './Part.tsx';
import { RequestFields } from './RequestFields.tsx';
import { interactionIcons } from './wording.ts';

const types = [
  'text',
  'media',
  'delay',
  'tag',
  'lane',
  'followUp',
  'contact',
  'variable',
  'request',
] as const;

interface Props<Type = Interaction['type']> {
  interaction: Extract<Interaction, { type: Type }>;
  change: (changes: Partial<Interaction>) => void;
}

function MediaFields({ interaction, change }: Props<'media'>) {
  const { t } = useTranslation('flows');
  const { flowId, known, recheck } = useBench();
  const upload = useMutation({
    mutationFn: (file: File) =>
      call(addFlowFile, { params: { id: flowId }, body: {}, files: [file] }),
    async onSuccess(file) {
      await recheck();
      change({ fileId: file.id });
    },
  });
  return (
    <>
      <FileButton onChange={(file) => file && upload.mutate(file)}>
        {(opens) => (
          <Button
            variant="default"
            justify="start"
            fw={400}
            loading={upload.isPending}
            leftSection={<IconPaperclip size={15} aria-hidden />}
            {...opens}
          >
            {known.files.find(({ id }) => id === interaction.fileId)?.name ??
              t('fields.chooseFile')}
          </Button>
        )}
      </FileButton>
      <FailureAlert error={upload.error} />
      <TextField
        aria-label={t('fields.caption')}
        placeholder={t('fields.caption')}
        description={t('fields.fileHint')}
        minRows={1}
        value={interaction.text}
        onChange={(text) => change({ text })}
      />
    </>
  );
}

function ValueField({ interaction, change }: Props<'variable' | 'contact'>) {
  const { t } = useTranslation('flows');
  return (
    <TextField
      aria-label={t('fields.value')}
      placeholder={t('fields.value')}
      description={
        interaction.type === 'contact' && t('fields.contactHint', { written: '{{email}}' })
      }
      minRows={1}
      maxLength={flowLimits.valueLength}
      value={interaction.value}
      onChange={(value) => change({ value })}
    />
  );
}

function ContactFields({ interaction, change }: Props<'contact'>) {
  const { t } = useTranslation('flows');
  const names = useExtraNames();
  return (
    <>
      <Select<ContactField>
        aria-label={t('fields.contactField')}
        data={ContactField.options.map((value) => ({ value, label: t(`contactFields.${value}`) }))}
        allowDeselect={false}
        value={interaction.field}
        onChange={(field) => field && change({ field })}
      />
      {interaction.field === 'extra' && (
        <Autocomplete
          aria-label={t('fields.extraName')}
          placeholder={t('fields.extraName')}
          maxLength={limits.buttons.length}
          data={names}
          value={interaction.name}
          onChange={(name) => change({ name })}
        />
      )}
      <ValueField interaction={interaction} change={change} />
    </>
  );
}

function Fields({ interaction, change }: Props) {
  const { t } = useTranslation(['flows', 'common']);
  const { known } = useBench();
  switch (interaction.type) {
    case 'text':
      return (
        <TextField
          aria-label={t('fields.text')}
          placeholder={t('fields.textPlaceholder')}
          value={interaction.text}
          onChange={(text) => change({ text })}
        />
      );
    case 'media':
      return <MediaFields interaction={interaction} change={change} />;
    case 'delay':
      return (
        <CountField
          label={t('fields.seconds')}
          min={1}
          max={flowLimits.delaySeconds}
          value={interaction.seconds}
          onChange={(seconds) => change({ seconds })}
        />
      );
    case 'variable':
      return (
        <>
          <NameField
            aria-label={t('fields.variable')}
            placeholder={t('fields.variable')}
            value={interaction.name}
            onChange={(name) => change({ name })}
          />
          <ValueField interaction={interaction} change={change} />
        </>
      );
    case 'contact':
      return <ContactFields interaction={interaction} change={change} />;
    case 'request':
      return <RequestFields request={interaction} change={change} />;
    default:
      return (
        <Select<number>
          aria-label={t(`interactions.${interaction.type}`)}
          placeholder={t('fields.choose')}
          description={known[interaction.type].length === 0 && t('fields.noneYet')}
          data={optionsOf(known[interaction.type])}
          searchable
          allowDeselect={false}
          nothingFoundMessage={t('common:nothingFound')}
          value={interaction.recordId}
          onChange={(recordId) => change({ recordId })}
        />
      );
  }
}

export function Interactions() {
  const { t } = useTranslation('flows');
  const { selected: step, editStep } = useBench();
  const arrange = (change: (all: Interaction[]) => Interaction[], field?: string) =>
    editStep(
      step.id,
      (before) => ({ ...before, interactions: change(before.interactions) }),
      field,
    );
  const add = (added: Interaction) => arrange((all) => [...all, added]);

  return (
    <Section title={t('interactions.title')}>
      {step.interactions.map((each) => (
        <Part
          key={each.id}
          item={each}
          among={step.interactions}
          icon={interactionIcons[each.type]}
          title={t(`interactions.${each.type}`)}
          onSwap={(other) => arrange((all) => swapped(all, each, other))}
          onRemove={() => arrange((all) => all.filter(({ id }) => id !== each.id))}
        >
          <Fields
            interaction={each}
            change={(changes) =>
              arrange(
                (all) => patched(all, each.id, changes),
                `${each.id} ${Object.keys(changes).join()}`,
              )
            }
          />
        </Part>
      ))}
      <AddMenu
        label={t('interactions.add')}
        disabled={step.interactions.length >= flowLimits.interactions}
      >
        {types.map((type) => {
          const Picture = interactionIcons[type];
          return (
            <Menu.Item
              key={type}
              leftSection={<Picture size={16} aria-hidden />}
              onClick={() => add(newInteraction(type))}
            >
              {t(`interactions.${type}`)}
            </Menu.Item>
          );
        })}
      </AddMenu>
    </Section>
  );
}
