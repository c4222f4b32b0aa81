import { Button, Group, Menu } from '@mantine/core';
import { IconChevronDown, IconDownload, IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import {
  exportReport,
  reportLimits,
  type ReportQuery,
} from '../../../appliance/contract/reports.ts';
import { useCan } from '../../api/account.ts';
import { encodeUrl } from '../../api/encode.ts';
import classes from './reports.module.css';

interface Props {
  name: string;
  query: ReportQuery;
  count: number;
  isPrinting: boolean;
  onPrint: () => void;
}

export function ReportActions({ name, query, count, isPrinting, onPrint }: Props) {
  const { t } = useTranslation('reports');
  const mayExport = useCan('panel.view');
  return (
    <Group gap="xs" className={classes.screenOnly}>
      <Button
        variant="default"
        leftSection={<IconPrinter size={16} aria-hidden />}
        disabled={count === 0}
        loading={isPrinting}
        onClick={onPrint}
      >
        {t('print')}
      </Button>
      {mayExport && (
        <Menu position="bottom-end">
          <Menu.Target>
            <Button
              disabled={count === 0}
              leftSection={<IconDownload size={16} aria-hidden />}
              rightSection={<IconChevronDown size={14} aria-hidden />}
            >
              {t('export.title')}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {(['xlsx', 'csv'] as const).map((format) => (
              <Menu.Item
                key={format}
                component="a"
                download
                href={encodeUrl(exportReport.path, { name }, { ...query, format })}
                disabled={format === 'xlsx' && count > reportLimits.workbookRows}
              >
                {t(`export.${format}`)}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </Group>
  );
}
