import { Group, SegmentedControl, Select, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { rule } from '../../../../appliance/contract/fields.ts';
import { transferToBot } from '../../../../appliance/contract/flow-starts.ts';
import { type Ticket, TicketChange, updateTicket } from '../../../../appliance/contract/tickets.ts';
import type { Colleague } from '../../../../appliance/contract/users.ts';
import { call } from '../../../api/client.ts';
import { useColleagues, useQueues } from '../../../api/directory.ts';
import { FailureAlert } from '../../../ui/FailureAlert.tsx';
import { FormDialog } from '../../../ui/FormDialog.tsx';
import { optionsOf } from '../../../ui/options.ts';
import { useApiForm } from '../../../ui/use-api-form.ts';
import { ChosenFlow, useOfferedFlows } from '../../flows/use-offered.ts';
import { PresenceAvatar, standingOf } from '../../profile/PresenceAvatar.tsx';

interface Props {
  ticket: Ticket;
  /** Makes the request, and does what the screen does next. */
  onTransfer: (request: () => Promise<Ticket>) => Promise<unknown>;
  onClose: () => void;
}

// The contract's own rule names no field to show it beside.
const Transfer = TicketChange.refine((to) => Boolean(to.queueId ?? to.userId), {
  ...rule('emptyChange'),
  path: ['queueId'],
});

const readiness = (person: Colleague) =>
  ['online', 'paused', 'offline'].indexOf(standingOf(person));

function Person({ person }: { person: Colleague }) {
  const { t } = useTranslation('shell');
  return (
    <Group gap="xs" wrap="nowrap" flex={1}>
      <PresenceAvatar person={person} size={26} />
      {person.name}{' '}
      <Text span fz="xs" opacity={0.8} ml="auto">
        {t(`presence.${standingOf(person)}`)}
      </Text>
    </Group>
  );
}

export function TransferDialog({ ticket, onTransfer, onClose }: Props) {
  const { t } = useTranslation(['desk', 'common', 'flows']);
  const queues = useQueues();
  const colleagues = useColleagues();
  const params = { id: ticket.id };
  const form = useApiForm({
    schema: Transfer,
    initialValues: { queueId: ticket.queueId, userId: null as number | null },
    submit: (body) => onTransfer(() => call(updateTicket, { params, body })).then(onClose),
  });
  const flows = useOfferedFlows()?.transfer ?? [];
  const [target, setTarget] = useState('people');
  const botForm = useApiForm({
    schema: ChosenFlow,
    initialValues: { chatFlowId: null as number | null },
    submit: (body) => onTransfer(() => call(transferToBot, { params, body })).then(onClose),
  });

  const { queueId, userId } = form.values;
  const users = colleagues.data?.users.toSorted((a, b) => readiness(a) - readiness(b)) ?? [];
  const chosen = users.find(({ id }) => id === userId);
  const members = users.filter(({ queueIds }) => queueId !== null && queueIds.includes(queueId));
  const others = users.filter((user) => !members.includes(user));

  return (
    <FormDialog
      title={t('transfer.title')}
      submitLabel={t('actions.transfer')}
      form={target === 'bot' ? botForm : form}
      onClose={onClose}
    >
      {flows.length > 0 && !ticket.isGroup && (
        <SegmentedControl
          aria-label={t('flows:transfer.to')}
          data={(['people', 'bot'] as const).map((value) => ({
            value,
            label: t(`flows:transfer.${value}`),
          }))}
          value={target}
          onChange={setTarget}
        />
      )}
      {target === 'bot' ? (
        <Select<number>
          label={t('flows:flow')}
          placeholder={t('flows:chooseFlow')}
          description={t('flows:transfer.hint')}
          data={optionsOf(flows)}
          allowDeselect={false}
          {...botForm.getInputProps('chatFlowId')}
        />
      ) : (
        <>
          <Select<number>
            label={t('transfer.queue')}
            placeholder={t('transfer.chooseQueue')}
            data={optionsOf(queues.data?.queues.filter(({ isActive }) => isActive))}
            searchable
            data-autofocus
            openOnFocus={false}
            allowDeselect={false}
            nothingFoundMessage={t('common:nothingFound')}
            {...form.getInputProps('queueId')}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Select<number>
            label={t('transfer.user')}
            placeholder={t('transfer.anyone')}
            description={
              chosen && readiness(chosen) > 0
                ? t('transfer.away', { name: chosen.name })
                : t('transfer.userHint')
            }
            renderOption={({ option }) => {
              const person = users.find(({ id }) => id === option.value);
              return person && <Person person={person} />;
            }}
            data={[
              { group: t('transfer.members'), items: optionsOf(members) },
              { group: t('transfer.others'), items: optionsOf(others) },
            ]}
            searchable
            clearable
            nothingFoundMessage={t('common:nothingFound')}
            {...form.getInputProps('userId')}
          />
        </>
      )}
      <FailureAlert error={queues.error ?? colleagues.error} />
    </FormDialog>
  );
}
