import { Code, SimpleGrid, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useColleagues, useQueues } from '../../api/directory.ts';
import { useTags } from '../../api/lists.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { useLanes } from '../crm/use-lanes.ts';
import { useFlows } from '../flows/queries.ts';
import { useFollowUps } from '../follow-ups/use-follow-ups.ts';

/** An outside bot or workflow names records by their ids, which no other screen shows. */
export function RecordIds() {
  const { t } = useTranslation('integrations');
  return (
    <Disclosure label={t('recordIds')}>
      <Lists />
    </Disclosure>
  );
}

function Lists() {
  const { t } = useTranslation('shell');
  const lists = [
    ['queues', useQueues().data?.queues],
    ['users', useColleagues().data?.users],
    ['tags', useTags().data?.tags],
    ['crm', useLanes().data?.lanes],
    ['followUps', useFollowUps().data?.followUps],
    ['flows', useFlows().data?.flows],
  ] as const;

  return (
    <SimpleGrid cols={{ base: 1, xs: 3 }}>
      {lists.map(
        ([screen, records = []]) =>
          records.length > 0 && (
            <div key={screen}>
              <Text size="sm" fw={600}>
                {t(`screens.${screen}`)}
              </Text>
              {records.map(({ id, name }) => (
                <Text key={id} size="sm" mt={2}>
                  <Code>{id}</Code> {name}
                </Text>
              ))}
            </div>
          ),
      )}
    </SimpleGrid>
  );
}
