import { Badge, Group, Select, Spoiler, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { type ContactDetails, contactFlags } from '../../../../appliance/contract/contacts.ts';
import { type Lane, moveCard } from '../../../../appliance/contract/crm.ts';
import { formatDocument } from '../../../../appliance/contract/documents.ts';
import { call } from '../../../api/client.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { notifyError } from '../../../ui/notify.ts';
import { optionsOf } from '../../../ui/options.ts';
import { useMoney } from '../../contacts/money.tsx';
import { changeDetails, useContact } from '../../contacts/queries.ts';
import { useLanes } from '../../crm/use-lanes.ts';
import { ContactFollowUp } from '../../follow-ups/ContactFollowUp.tsx';
import classes from './ContactPane.module.css';
import { Fact } from './Fact.tsx';

/** What a ticket does not carry of its contact. */
export function MoreFacts({ contactId }: { contactId: number }) {
  return (
    <Loaded query={useContact(contactId)} skeleton={[]}>
      {(contact) => <Facts contact={contact} />}
    </Loaded>
  );
}

function Facts({ contact }: { contact: ContactDetails }) {
  const { t } = useTranslation('contacts');
  const money = useMoney();
  const { document, dealCents, extraInfo, description } = contact;
  const lanes = useLanes().data?.lanes.filter(({ can }) => can.move) ?? [];
  const flags = contactFlags.filter((flag) => contact[flag]);
  return (
    <Stack gap={6} mt={6}>
      <dl className={classes.facts}>
        {lanes.length > 0 && !contact.disableKanban && (
          <Fact name={t('fields.lane')}>
            <LaneSelect contact={contact} lanes={lanes} />
          </Fact>
        )}
        {dealCents > 0 && <Fact name={t('fields.dealShort')}>{money(dealCents)}</Fact>}
        {document && (
          <Fact name={document.length === 11 ? 'CPF' : 'CNPJ'}>{formatDocument(document)}</Fact>
        )}
        {extraInfo.map(({ name, value }) => (
          <Fact key={name} name={name}>
            {value}
          </Fact>
        ))}
      </dl>
      {!contact.isGroup && <ContactFollowUp contactId={contact.id} size="xs" />}
      {description && (
        <Spoiler
          maxHeight={80}
          showLabel={t('showMore')}
          hideLabel={t('showLess')}
          styles={{ control: { fontSize: 'inherit' } }}
        >
          <Text inherit style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {description}
          </Text>
        </Spoiler>
      )}
      {flags.length > 0 && (
        <Group gap={4}>
          {flags.map((flag) => (
            <Badge key={flag} color="gray">
              {t(`flags.${flag}`)}
            </Badge>
          ))}
        </Group>
      )}
    </Stack>
  );
}

function LaneSelect({ contact: { id, cards }, lanes }: { contact: ContactDetails; lanes: Lane[] }) {
  const { t } = useTranslation('contacts');
  const move = useMutation({
    mutationFn: (laneId: number | null) =>
      changeDetails(() => call(moveCard, { params: { id }, body: { laneId } })),
    onError: notifyError,
  });
  const own = lanes.find((lane) => cards.some(({ laneId }) => laneId === lane.id));
  return (
    <Select<number>
      size="xs"
      flex={1}
      aria-label={t('import.targets.lane')}
      placeholder={t('outOfCrm')}
      data={optionsOf(lanes)}
      value={move.isPending ? move.variables : (own?.id ?? null)}
      onChange={(laneId) => move.mutate(laneId)}
      clearable
    />
  );
}
