import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  serviceErrorCodes,
  type ServiceFault,
} from '../../../appliance/contract/service-problems.ts';
import { formatDateTime } from '../../i18n/format.ts';

/** Why an outside service failed, with its own words. */
export function Fault({ fault: { problem, detail, at } }: { fault: ServiceFault }) {
  const { t } = useTranslation('errors');
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm">{t(`${serviceErrorCodes[problem]}.description`)}</Text>
      <Text size="xs" c="dimmed">
        {formatDateTime(at)} · <span lang="en">{detail}</span>
      </Text>
    </div>
  );
}
