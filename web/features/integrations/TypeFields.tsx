import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { TestUrlWarning } from '../webhooks/TestUrlWarning.tsx';
import { AiFields } from './AiFields.tsx';
import { RecordIds } from './RecordIds.tsx';
import { Address, Amount, Line, Message, Pick, Row, Secret, useEditing } from './fields.tsx';

const unlock = <Pick name="unlock" among={['on-request', 'automatic', 'off']} />;

/** What each type needs in order to reach its service. */
export function TypeFields() {
  const { t } = useTranslation('integrations');
  const { form, type } = useEditing();

  switch (type) {
    case 'typebot':
      return (
        <>
          <Row>
            <Address of="typebot" />
            <Line name="slug" />
            <Line name="restartKeyword" />
            <Line name="finishKeyword" />
          </Row>
          <Disclosure
            label={t('sections.advanced')}
            isNeeded={'expiryMinutes' in form.errors || 'delayMs' in form.errors}
          >
            <Row>
              <Amount name="expiryMinutes" />
              <Amount name="delayMs" />
              <Line name="buttonTitle" />
              <Line name="listTitle" />
              <Message name="unknownMessage" />
              <Message name="restartMessage" />
            </Row>
          </Disclosure>
          <RecordIds />
        </>
      );
    case 'webhook':
      return (
        <>
          <Row>
            <Address of="webhook" />
            <Secret name="secret" />
          </Row>
          <TestUrlWarning url={String(form.values['url'])} />
          <Text size="sm" c="dimmed">
            {t('webhookHow')}
          </Text>
          <RecordIds />
        </>
      );
    case 'ixc':
    case 'sgp':
    case 'atlaz':
      return (
        <>
          <Address of={type === 'atlaz' ? type : 'billing'} />
          <Row>
            <Secret name="token" />
            {type === 'sgp' && <Line name="app" />}
            {unlock}
          </Row>
        </>
      );
    case 'hubsoft':
      return (
        <>
          <Address of="billing" />
          <Row>
            <Line name="clientId" />
            <Secret name="clientSecret" />
            <Line name="username" />
            <Secret name="password" />
            {unlock}
            {form.values['unlock'] !== 'off' && <Amount name="unlockDays" />}
          </Row>
        </>
      );
    case 'receitanet':
      return (
        <Row>
          <Secret name="token" />
          <Line name="app" />
        </Row>
      );
    case 'asaas':
      return <Secret name="apiKey" />;
    default:
      return <AiFields />;
  }
}
