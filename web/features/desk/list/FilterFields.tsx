import { Checkbox, Divider, Select, Stack, Switch } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Named } from '../../../../appliance/contract/fields.ts';
import { SlaFilter } from '../../../../appliance/contract/sla.ts';
import { useCan } from '../../../api/account.ts';
import { useColleagues, useQueues, useUserChannels } from '../../../api/directory.ts';
import { useTags } from '../../../api/lists.ts';
import { optionsOf } from '../../../ui/options.ts';
import { type Filters, useChangeFilters, useFilters } from '../filters.ts';
import { ClearFiltersButton } from './ClearFiltersButton.tsx';

type Flag = { [Key in keyof Filters]: Filters[Key] extends boolean ? Key : never }[keyof Filters];

export function FilterFields() {
  const { t } = useTranslation(['desk', 'sla']);
  const filters = useFilters();
  const change = useChangeFilters();
  const supervises = useCan('tickets.all');
  const queues = useQueues().data?.queues ?? [];
  const channels = useUserChannels().data?.channels ?? [];
  const tags = useTags().data?.tags ?? [];
  const colleagues = useColleagues().data?.users;
  const picksUser = useCan('panel.view');
  const hasTargets = queues.some((queue) => queue.firstReplyMinutes ?? queue.resolutionMinutes);
  const flag = (key: Flag, label: string) => (
    <Switch
      label={label}
      checked={filters[key]}
      onChange={() => change({ [key]: !filters[key] })}
    />
  );

  return (
    <Stack gap="sm">
      {flag('withUnreadMessages', t('filters.unread'))}
      {flag('isNotAssignedUser', t('filters.unassigned'))}
      {supervises && flag('showAll', t('filters.showAll'))}
      {flag('includeNotQueueDefined', t('filters.includeQueueless'))}
      {(hasTargets || filters.sla) && (
        <Select<SlaFilter>
          label={t('sla:filter.label')}
          placeholder={t('sla:filter.any')}
          data={SlaFilter.options.map((value) => ({ value, label: t(`sla:filter.${value}`) }))}
          value={filters.sla}
          onChange={(sla) => change({ sla })}
          clearable
          comboboxProps={{ withinPortal: false }}
        />
      )}
      {picksUser && (
        <Select<number>
          label={t('filters.user')}
          placeholder={t('filters.anyone')}
          data={optionsOf(colleagues)}
          value={filters.useradmId}
          onChange={(useradmId) => change({ useradmId })}
          searchable
          clearable
          comboboxProps={{ withinPortal: false }}
        />
      )}
      <Choices
        label={t('filters.queues')}
        options={queues}
        chosen={filters.queuesIds}
        onChange={(queuesIds) => change({ queuesIds })}
      />
      <Choices
        label={t('filters.channels')}
        options={channels}
        chosen={filters.whatsappIds}
        onChange={(whatsappIds) => change({ whatsappIds })}
      />
      <Choices
        label={t('filters.tags')}
        options={tags}
        chosen={filters.tagsIds}
        onChange={(tagsIds) => change({ tagsIds })}
      />
      <ClearFiltersButton />
    </Stack>
  );
}

interface ChoicesProps {
  label: string;
  options: Named[];
  chosen: number[];
  onChange: (ids: number[]) => void;
}

function Choices({ label, options, chosen, onChange }: ChoicesProps) {
  if (options.length === 0) return null;
  return (
    <>
      <Divider color="var(--app-line)" />
      <Checkbox.Group
        label={label}
        value={chosen.map(String)}
        onChange={(ids) => onChange(ids.map(Number))}
      >
        <Stack gap="xs" mt={4}>
          {options.map(({ id, name }) => (
            <Checkbox key={id} value={String(id)} label={name} radius="sm" />
          ))}
        </Stack>
      </Checkbox.Group>
    </>
  );
}
