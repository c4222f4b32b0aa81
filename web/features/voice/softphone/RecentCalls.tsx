import { Anchor, Text } from '@mantine/core';
import { IconPhone, IconPhoneIncoming, IconPhoneOutgoing, IconPhoneX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { type CallLog, listCalls } from '../../../../appliance/contract/calls.ts';
import { call } from '../../../api/client.ts';
import { listQuery } from '../../../api/lists.ts';
import { formatDateTime } from '../../../i18n/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { IconButton } from '../../desk/IconButton.tsx';
import { requestCall } from '../phone-access.ts';
import { formatCalled } from './format.ts';
import classes from './Softphone.module.css';

const recentQuery = listQuery('calls', (options) => call(listCalls, { ...options, query: {} }));

export function RecentCalls() {
  const { t } = useTranslation('voice');
  return (
    <Loaded query={useQuery(recentQuery)} skeleton={[40, 40, 40]}>
      {({ calls }) =>
        calls[0] ? (
          <>
            <ul className={classes.recent}>
              {calls.map((each) => (
                <Recent key={each.id} call={each} />
              ))}
            </ul>
            <Anchor
              component={Link}
              size="sm"
              display="block"
              mt="xs"
              to={calls[0].kind === 'sip' ? '/ligacoessip' : '/ligacoes'}
            >
              {t('recent.all')}
            </Anchor>
          </>
        ) : (
          <Text size="sm" c="dimmed" ta="center" py="lg">
            {t('recent.empty')}
          </Text>
        )
      }
    </Loaded>
  );
}

function Recent({ call: { contact, number, direction, outcome, startedAt } }: { call: CallLog }) {
  const { t } = useTranslation('voice');
  const name = contact?.name ?? (number ? formatCalled(number) : t('unknown'));
  const isMissed = outcome === 'missed';
  const Picture = isMissed
    ? IconPhoneX
    : direction === 'incoming'
      ? IconPhoneIncoming
      : IconPhoneOutgoing;
  const callee = number
    ? { number: number.length > 6 ? `+${number}` : number }
    : contact && { contactId: contact.id };
  return (
    <li>
      <Picture
        size={16}
        aria-hidden
        color={`var(--mantine-color-${isMissed ? 'red-text' : 'dimmed'})`}
      />
      <div className={classes.grow}>
        <Text size="sm" truncate>
          {name}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          {formatDateTime(startedAt)} ·{' '}
          {t(
            outcome && outcome !== 'completed' ? `outcomes.${outcome}` : `directions.${direction}`,
          )}
        </Text>
      </div>
      {callee && (
        <IconButton
          icon={IconPhone}
          label={t('callTo', { name })}
          onClick={() => requestCall({ ...callee, name })}
        />
      )}
    </li>
  );
}
