import {
  Alert,
  Badge,
  Button,
  Checkbox,
  MultiSelect,
  NativeSelect,
  SimpleGrid,
  Stack,
  Table,
  Text,
  Title,
} from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { contactFlags } from '../../../../appliance/contract/contacts.ts';
import {
  type ImportPreview,
  ImportTarget,
  previewImport,
  startImport,
} from '../../../../appliance/contract/imports.ts';
import { timings } from '../../../../appliance/contract/limits.ts';
import { call } from '../../../api/client.ts';
import { useTags } from '../../../api/lists.ts';
import { currentLanguage } from '../../../i18n/i18n.ts';
import { formatPhone } from '../../../i18n/phone.ts';
import { DialogActions } from '../../../ui/Dialog.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { optionsOf } from '../../../ui/options.ts';
import classes from './import.module.css';
import { ImportFailure } from './ImportFailure.tsx';

/** A field has one column, so the one that had it becomes an extra field. */
const assigned = (targets: ImportTarget[], at: number, target: ImportTarget) =>
  targets.map((each, place) =>
    place === at ? target : each === target && each !== 'skip' ? 'extra' : each,
  );

export function MappingStep({
  id,
  onStarted,
  onBack,
}: {
  id: number;
  onStarted: () => void;
  onBack: () => void;
}) {
  const { t } = useTranslation(['contacts', 'common']);
  const [columns, setColumns] = useState<ImportTarget[]>();
  const [tagIds, setTagIds] = useState<number[]>([]);
  const [overwrite, setOverwrite] = useState(true);
  const tags = useTags().data?.tags.filter(({ isActive }) => isActive);
  const timeout = timings.send;
  const preview = useQuery({
    queryKey: ['import-preview', id, columns],
    queryFn: ({ signal }) =>
      call(previewImport, {
        params: { id },
        body: { columns, language: currentLanguage() },
        signal,
        timeout,
      }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    refetchOnReconnect: false,
    gcTime: 0,
  });
  const start = useMutation({
    mutationFn: () =>
      call(startImport, { params: { id }, body: { columns, tagIds, overwrite }, timeout }),
    onSuccess: onStarted,
  });

  return (
    <>
      <Loaded query={preview}>
        {(data) => (
          <Stack>
            <Columns preview={data} chosen={columns} onChange={setColumns} />
            {data.isComplete ? (
              <Rows rows={data.rows} />
            ) : (
              <Alert color="yellow" p="sm">
                {t('import.incomplete')}
              </Alert>
            )}
            <SimpleGrid cols={{ base: 1, xs: 2 }} style={{ alignItems: 'end' }}>
              <MultiSelect<number>
                label={t('import.tagAll')}
                data={optionsOf(tags)}
                value={tagIds}
                onChange={setTagIds}
                searchable
                nothingFoundMessage={t('common:nothingFound')}
              />
              <Checkbox
                label={t('import.overwrite')}
                description={t('import.overwriteHint')}
                checked={overwrite}
                onChange={(event) => setOverwrite(event.currentTarget.checked)}
              />
            </SimpleGrid>
            <ImportFailure error={start.error} />
          </Stack>
        )}
      </Loaded>
      <DialogActions>
        <Button variant="default" onClick={onBack}>
          {t('common:back')}
        </Button>
        <Button
          disabled={!preview.data?.isComplete}
          loading={start.isPending}
          onClick={() => start.mutate()}
        >
          {t('import.action')}
        </Button>
      </DialogActions>
    </>
  );
}

function Columns(props: {
  preview: ImportPreview;
  chosen?: ImportTarget[];
  onChange: (columns: ImportTarget[]) => void;
}) {
  const { t } = useTranslation('contacts');
  const { columns } = props.preview;
  const targets = props.chosen ?? columns.map(({ target }) => target);
  const options = [
    ...ImportTarget.exclude(contactFlags).options.map((value) => ({
      value,
      label: t(`import.targets.${value}`),
    })),
    {
      group: t('flags.title'),
      items: contactFlags.map((value) => ({ value, label: t(`flags.${value}`) })),
    },
  ];
  return (
    <Stack gap="xs">
      <Title order={3} fz="sm">
        {t('import.columns')}
      </Title>
      <div className={classes.columns}>
        {columns.map(({ header, example }, at) => (
          <NativeSelect
            key={at}
            size="xs"
            label={header || t('import.column', { number: at + 1 })}
            description={example || '—'}
            classNames={{ label: classes.cut, description: classes.cut }}
            data={options}
            value={targets[at]}
            autoFocus={at === 0}
            onChange={(event) =>
              props.onChange(assigned(targets, at, ImportTarget.parse(event.currentTarget.value)))
            }
          />
        ))}
      </div>
    </Stack>
  );
}

function Rows({ rows }: Pick<ImportPreview, 'rows'>) {
  const { t } = useTranslation(['contacts', 'common']);
  return (
    <Table className={classes.rows} aria-label={t('import.preview')}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t('import.line')}</Table.Th>
          <Table.Th>{t('import.preview')}</Table.Th>
          <Table.Th>{t('common:status')}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map(({ line, name, number, isKnown, reason }) => (
          <Table.Tr key={line}>
            <Table.Td>{line}</Table.Td>
            <Table.Td>
              <bdi>{name}</bdi>{' '}
              <Text span inherit c="dimmed" display="inline-block">
                {reason ? number : formatPhone(number)}
              </Text>
            </Table.Td>
            <Table.Td w="45%" c={reason ? 'var(--mantine-color-error)' : undefined}>
              {reason ?? (
                <Badge color={isKnown ? 'gray' : 'green'}>
                  {t(isKnown ? 'import.known' : 'import.fresh')}
                </Badge>
              )}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
