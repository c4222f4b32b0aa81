import { Group, Select, Stack, Text } from '@mantine/core';
import { IconLock, IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  flowLimits,
  HttpMethod,
  type HttpRequest,
} from '../../../../appliance/contract/flow-graph.ts';
import { isSafeUrl, siteOf } from '../../../../appliance/contract/flow-url.ts';
import { sealHeader } from '../../../../appliance/contract/flows.ts';
import { call } from '../../../api/client.ts';
import { notifyError } from '../../../ui/notify.ts';
import { CountField, LabelField, NameField, TextField } from './fields.tsx';
import { Tool } from './Tool.tsx';

type Pair = HttpRequest['headers'][number];

interface PairsProps {
  list: 'params' | 'headers' | 'saves';
  request: HttpRequest;
  change: (changes: Partial<HttpRequest>) => void;
}

function Pairs({ list, request, change }: PairsProps): ReactNode {
  const { t } = useTranslation('flows');
  const pairs: Pair[] = request[list];
  const put = (index: number, pair: Pair) => change({ [list]: pairs.with(index, pair) });
  const Name = list === 'saves' ? NameField : LabelField;
  const [nameLabel, valueLabel] = [t(`request.${list}.name`), t(`request.${list}.value`)];
  const isLost = (pair: Pair) => Boolean(pair.sealed) && pair.sealedFor !== siteOf(request.url);
  const seal = (index: number, { name, value }: Pair) =>
    call(sealHeader, { body: { value, url: request.url } }).then(
      (secret) => put(index, { name, value: '', ...secret }),
      notifyError,
    );

  return (
    <Stack gap={4}>
      <Group justify="space-between">
        <Text size="sm" fw={500}>
          {t(`request.${list}.title`)}
        </Text>
        <Tool
          isSmall
          icon={IconPlus}
          label={t(`request.${list}.add`)}
          onClick={
            pairs.length < flowLimits.pairs
              ? () => change({ [list]: [...pairs, { name: '', value: '' }] })
              : undefined
          }
        />
      </Group>
      {pairs.map((pair, index) => (
        <Group key={index} gap={4} wrap="nowrap">
          <Name
            size="xs"
            flex={2}
            aria-label={nameLabel}
            placeholder={nameLabel}
            value={pair.name}
            onChange={(name) => put(index, { ...pair, name })}
          />
          <LabelField
            size="xs"
            flex={3}
            aria-label={valueLabel}
            placeholder={
              pair.sealed ? t(isLost(pair) ? 'request.lost' : 'request.sealed') : valueLabel
            }
            error={isLost(pair)}
            maxLength={flowLimits.valueLength}
            value={pair.value}
            onChange={(value) => put(index, { name: pair.name, value })}
          />
          {list === 'headers' && (
            <Tool
              isSmall
              icon={IconLock}
              label={t('request.seal')}
              onClick={
                pair.value.trim() && isSafeUrl(request.url) ? () => seal(index, pair) : undefined
              }
            />
          )}
          <Tool
            isSmall
            icon={IconX}
            label={t('fields.remove')}
            onClick={() => change({ [list]: pairs.toSpliced(index, 1) })}
          />
        </Group>
      ))}
      {list !== 'params' && pairs.length > 0 && (
        <Text size="xs" c="dimmed">
          {t(`request.${list}.hint`)}
        </Text>
      )}
    </Stack>
  );
}

export function RequestFields(props: Omit<PairsProps, 'list'>) {
  const { t } = useTranslation('flows');
  const { request, change } = props;
  return (
    <>
      <Group grow gap="xs">
        <Select<HttpRequest['method']>
          label={t('request.method')}
          data={HttpMethod.options}
          allowDeselect={false}
          value={request.method}
          onChange={(method) => method && change({ method })}
        />
        <CountField
          label={t('request.timeout')}
          {...flowLimits.requestMs}
          value={request.timeoutMs}
          onChange={(timeoutMs) => change({ timeoutMs })}
        />
      </Group>
      <TextField
        label={t('request.url')}
        placeholder="https://"
        error={!isSafeUrl(request.url)}
        minRows={1}
        maxLength={flowLimits.valueLength}
        value={request.url}
        onChange={(url) => change({ url })}
      />
      <Pairs list="params" {...props} />
      <Pairs list="headers" {...props} />
      {request.method !== 'GET' && (
        <TextField
          label={t('request.body')}
          description={t('request.bodyHint')}
          placeholder={'{ "cliente": "{{name}}", "itens": {{itens}} }'}
          ff="monospace"
          minRows={3}
          value={request.body}
          onChange={(body) => change({ body })}
        />
      )}
      <Pairs list="saves" {...props} />
      <Select<HttpRequest['onFailure']>
        label={t('request.onFailure')}
        description={request.onFailure === 'continue' && t('request.continueHint')}
        data={(['person', 'continue'] as const).map((value) => ({
          value,
          label: t(`request.${value}`),
        }))}
        allowDeselect={false}
        value={request.onFailure}
        onChange={(onFailure) => onFailure && change({ onFailure })}
      />
    </>
  );
}
