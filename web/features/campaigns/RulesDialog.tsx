import {
  Alert,
  Button,
  Chip,
  Group,
  Input,
  NumberInput,
  Select,
  SimpleGrid,
  Switch,
  TagsInput,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { IconHandStop } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Budget,
  resumeBudget,
  sendingLimits,
  SendingRules,
  updateBudget,
} from '../../../appliance/contract/sending.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { formatMoment, formatNumber } from '../../i18n/format.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { notifyError, notifySuccess } from '../../ui/notify.ts';
import { optionsOf } from '../../ui/options.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { ProblemText } from './parts.tsx';
import { useBudgets } from './queries.ts';

const WEEK = [1, 2, 3, 4, 5, 6, 0];
const failures = { failed: sendingLimits.failures.count, among: sendingLimits.failures.among };
const USUAL_HOURS = { from: '08:00', to: '20:00', days: [1, 2, 3, 4, 5, 6] };

const dayName = (day: number) =>
  formatMoment(Date.UTC(2023, 0, 1 + day), { weekday: 'short', timeZone: 'UTC' }).replace('.', '');

const valuesOf = ({ channel, dailyLimit, hours, optOutWords, optOutReply }: Budget) => ({
  id: channel.id,
  dailyLimit: dailyLimit ?? '',
  hasHours: hours !== null,
  hours: hours ?? USUAL_HOURS,
  optOutWords,
  optOutReply,
});

/** Opens the rules of the company's channels, once there is one. */
export function RulesButton() {
  const { t } = useTranslation('campaigns');
  const [isOpen, setOpen] = useState(false);
  const budgets = useBudgets().data?.budgets ?? [];
  const first = budgets.find(({ channel }) => channel.type.startsWith('whatsapp')) ?? budgets[0];
  return (
    <>
      <Button variant="default" disabled={!first} onClick={() => setOpen(true)}>
        {t('rules.title')}
      </Button>
      {isOpen && first && (
        <RulesDialog first={first} budgets={budgets} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

interface Props {
  first: Budget;
  budgets: Budget[];
  onClose: () => void;
}

function RulesDialog({ first, budgets, onClose }: Props) {
  const { t } = useTranslation('campaigns');
  const form = useApiForm({
    schema: SendingRules,
    initialValues: valuesOf(first),
    toBody: ({ dailyLimit, hasHours, hours, ...rest }) => ({
      ...rest,
      dailyLimit: dailyLimit === '' ? null : Number(dailyLimit),
      hours: hasHours ? hours : null,
    }),
    async submit(body): Promise<void> {
      await call(updateBudget, { params: { id: form.getValues().id }, body });
      await refreshList('campaigns');
      notifySuccess(t('rules.saved'));
      onClose();
    },
  });
  const { id, hasHours, hours } = form.values;
  const budgetOf = (wanted: number | null) =>
    budgets.find(({ channel }) => channel.id === wanted) ?? first;

  return (
    <FormDialog form={form} size="lg" title={t('rules.title')} onClose={onClose}>
      <Select<number>
        label={t('rules.channel')}
        description={t('rules.hint', failures)}
        data={optionsOf(budgets.map(({ channel }) => channel))}
        allowDeselect={false}
        value={id}
        onChange={(chosen) => form.setValues(valuesOf(budgetOf(chosen)))}
      />
      <NumberInput
        label={t('rules.dailyLimit')}
        description={t('rules.dailyHint', { shown: formatNumber(budgetOf(id).spentToday) })}
        placeholder={t('rules.noLimit')}
        min={1}
        max={sendingLimits.daily.max}
        allowDecimal={false}
        hideControls
        {...form.getInputProps('dailyLimit')}
      />
      <Switch
        label={t('rules.hours')}
        description={t('rules.hoursHint')}
        {...form.getInputProps('hasHours', { type: 'checkbox' })}
      />
      {hasHours && (
        <>
          <SimpleGrid cols={2}>
            <TextInput type="time" label={t('rules.from')} {...form.getInputProps('hours.from')} />
            <TextInput type="time" label={t('rules.to')} {...form.getInputProps('hours.to')} />
          </SimpleGrid>
          <Input.Wrapper error={form.errors['hours'] && t('rules.needsDay')}>
            <Chip.Group
              multiple
              value={hours.days.map(String)}
              onChange={(days) => form.setFieldValue('hours.days', days.map(Number))}
            >
              <Group gap={6} role="group" aria-label={t('rules.days')}>
                {WEEK.map((day) => (
                  <Chip key={day} value={String(day)} size="xs">
                    {dayName(day)}
                  </Chip>
                ))}
              </Group>
            </Chip.Group>
          </Input.Wrapper>
        </>
      )}
      <TagsInput
        label={t('rules.optOutWords')}
        description={t('rules.optOutHint')}
        maxTags={sendingLimits.optOutWords.count}
        {...form.getInputProps('optOutWords')}
      />
      <Textarea label={t('rules.optOutReply')} autosize {...form.getInputProps('optOutReply')} />
    </FormDialog>
  );
}

/** The rules that a campaign will meet, in a line. */
export function RulesSummary({ budget: { hours, dailyLimit } }: { budget: Budget }) {
  const { t } = useTranslation('campaigns');
  const days = WEEK.filter((day) => hours?.days.includes(day))
    .map(dayName)
    .join(', ');
  return (
    <Text size="sm" c="dimmed">
      {hours ? t('rules.inHours', { ...hours, days }) : t('rules.anyHour')}{' '}
      {dailyLimit && t('rules.upTo', { shown: formatNumber(dailyLimit) })}
    </Text>
  );
}

/** One for each number that has stopped itself, or only for this one. */
export function HaltAlerts({ channelId }: { channelId?: number }) {
  const { t } = useTranslation('campaigns');
  const budgets = useBudgets().data?.budgets ?? [];
  const resuming = useMutation({
    mutationFn: (id: number) =>
      call(resumeBudget, { params: { id } }).then(() => refreshList('campaigns')),
    onError: notifyError,
  });
  return budgets.map(
    ({ channel: { id, name }, hold, halt }) =>
      (hold === 'restricted' || hold === 'failures') &&
      id === (channelId ?? id) && (
        <Alert
          key={id}
          color="red"
          title={t('halt.title', { name })}
          icon={<IconHandStop size={18} aria-hidden />}
        >
          {t(`halt.${hold}`, failures)}
          {halt && <ProblemText problem={halt} c="inherit" />}
          <Button
            display="block"
            variant="default"
            size="xs"
            mt="xs"
            loading={resuming.isPending}
            onClick={() => resuming.mutate(id)}
          >
            {t('halt.resume')}
          </Button>
        </Alert>
      ),
  );
}
