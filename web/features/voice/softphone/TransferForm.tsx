import { Button, NativeSelect, Stack, TextInput } from '@mantine/core';
import { type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccount } from '../../../api/account.ts';
import { useColleagues } from '../../../api/directory.ts';
import type { Engine } from './engine.ts';

export function TransferForm({ engine, isBusy }: { engine: Engine; isBusy: boolean }) {
  const { t } = useTranslation('voice');
  const { userId } = useAccount();
  const online = useColleagues().data?.users.filter(
    ({ id, isOnline }) => isOnline && id !== userId,
  );
  // A PBX knows extensions, and not our users.
  const colleagues = engine.hasPbx ? [] : (online ?? []);
  const [chosen, setChosen] = useState<string>();
  const [number, setNumber] = useState('');
  const colleague = colleagues.find(({ id }) => chosen === undefined || String(id) === chosen);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    engine.transfer(colleague ? { userId: colleague.id } : { number: number.trim() });
  }
  return (
    <Stack component="form" gap="xs" onSubmit={submit}>
      {colleagues.length > 0 && (
        <NativeSelect
          label={t('transfer.to')}
          value={colleague?.id ?? ''}
          data={[
            ...colleagues.map(({ id, name }) => ({ value: String(id), label: name })),
            { value: '', label: t('otherNumber') },
          ]}
          onChange={(event) => setChosen(event.currentTarget.value)}
        />
      )}
      {!colleague && (
        <TextInput
          type="tel"
          maxLength={40}
          label={t('transfer.number')}
          value={number}
          onChange={(event) => setNumber(event.currentTarget.value)}
        />
      )}
      <Button
        type="submit"
        variant="default"
        loading={isBusy}
        disabled={!colleague && !number.trim()}
      >
        {t('transfer.submit')}
      </Button>
    </Stack>
  );
}
