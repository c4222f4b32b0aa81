import { Autocomplete, Divider, Loader } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  integrationLimits,
  listModels,
  listVoices,
  VoiceProvider,
  type Choice,
} from '../../../appliance/contract/integrations.ts';
import { call } from '../../api/client.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { errorText } from '../../ui/notify.ts';
import { WordingField } from '../settings/WordingField.tsx';
import {
  Address,
  Amount,
  Line,
  Pick,
  Row,
  Secret,
  Toggle,
  useEditing,
  useField,
} from './fields.tsx';
import { bodyOf } from './values.ts';

const ADVANCED = ['url', 'maxTokens', 'maxMessages', 'temperature', 'assistantId'];

/** Free text, with what the account offers fetched on entering the field: the lists change, and a key may not be allowed to read them. */
function Offered({
  name,
  account,
  fetch,
}: {
  name: 'model' | 'voice';
  account: string;
  fetch: () => Promise<Choice[]>;
}) {
  const { t } = useTranslation('integrations');
  const { form } = useEditing();
  const [value, error] = [form.values[name], form.errors[name]];
  const offer = useMutation({ mutationFn: (_account: string) => fetch() });
  const choices = (offer.variables === account && offer.data) || [];
  const names = [...new Set(choices.map((choice) => choice.name))];

  return (
    <Autocomplete
      {...useField(name)}
      placeholder={t('typeOrPick')}
      data={names}
      value={choices.find(({ id }) => id === value)?.name ?? String(value)}
      onChange={(typed) =>
        form.setFieldValue(name, choices.find((choice) => choice.name === typed)?.id ?? typed)
      }
      onFocus={() =>
        account && (offer.variables !== account || offer.isError) && offer.mutate(account)
      }
      rightSection={offer.isPending && <Loader size="xs" />}
      error={error ?? (offer.isError && offer.variables === account && errorText(offer.error))}
    />
  );
}

export function AiFields() {
  const { t } = useTranslation('integrations');
  const { form, type, saved } = useEditing();
  const prompt = useField('prompt');
  const body = bodyOf(type, form.values);
  if (!('model' in body)) return null;
  const integrationId = saved?.id;
  const { url, apiKey, voiceProvider, voiceUrl, voiceKey } = body;

  return (
    <>
      <Row>
        <Secret name="apiKey" />
        <Offered
          name="model"
          account={[integrationId, url, apiKey].join('')}
          fetch={async () =>
            (
              await call(listModels, { body: { integrationId, type: body.type, url, apiKey } })
            ).models.map((id) => ({ id, name: id }))
          }
        />
      </Row>
      <WordingField
        minRows={5}
        maxRows={16}
        maxLength={integrationLimits.promptLength}
        {...prompt}
      />
      <Toggle name="assistsAgents" />
      <Disclosure
        label={t('sections.advanced')}
        isNeeded={ADVANCED.some((name) => name in form.errors)}
      >
        <Row of={3}>
          <Amount name="maxMessages" />
          <Amount name="maxTokens" />
          <Amount name="temperature" decimals={2} />
        </Row>
        <Address of="ai" />
        {type === 'openai-assistant' && <Line name="assistantId" />}
      </Disclosure>

      <Divider label={t('sections.voice')} labelPosition="left" />
      <Row>
        <Pick name="responseFormat" among={['text', 'mirror', 'audio']} />
        {body.responseFormat !== 'text' && (
          <>
            <Pick name="voiceProvider" among={VoiceProvider.options} />
            <Secret name="voiceKey" />
            <Offered
              name="voice"
              account={[
                integrationId,
                voiceProvider === 'openai' ? voiceProvider : '',
                voiceUrl,
                voiceKey,
              ].join('')}
              fetch={async () =>
                (
                  await call(listVoices, {
                    body: { integrationId, voiceProvider, voiceUrl, voiceKey },
                  })
                ).voices
              }
            />
            <Line name="voiceModel" />
            <Line name="voiceUrl" />
          </>
        )}
      </Row>
    </>
  );
}
