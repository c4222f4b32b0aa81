import { Anchor, Button, FileButton, Group, Progress, Stack, Text } from '@mantine/core';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type DragEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  deleteImport,
  importContacts,
  importLimits,
} from '../../../../appliance/contract/imports.ts';
import { ApiError, call } from '../../../api/client.ts';
import { formatBytes } from '../../../i18n/format.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { refreshContacts } from '../queries.ts';
import classes from './import.module.css';
import { ImportFailure } from './ImportFailure.tsx';
import { MappingStep } from './MappingStep.tsx';
import { ProgressStep } from './ProgressStep.tsx';
import { useImports } from './RunningImports.tsx';

type Step = { name: 'file' } | { name: 'mapping' | 'progress'; id: number };

/** With an `id`, it opens on that import's progress. */
export function ImportDialog({ id, onClose }: { id?: number; onClose: () => void }) {
  const { t } = useTranslation('contacts');
  const [step, setStep] = useState<Step>(id ? { name: 'progress', id } : { name: 'file' });

  function close() {
    dropDraft();
    if (step.name === 'progress') void refreshContacts();
    onClose();
  }

  function dropDraft() {
    // One that is left behind is dropped by the server a day later.
    if (step.name === 'mapping') call(deleteImport, { params: { id: step.id } }).catch(() => {});
  }

  return (
    <Dialog size={step.name === 'mapping' ? 'xl' : 'lg'} title={t('import.title')} onClose={close}>
      {step.name === 'file' && <FileStep onStep={setStep} />}
      {step.name === 'mapping' && (
        <MappingStep
          id={step.id}
          onStarted={() => setStep({ name: 'progress', id: step.id })}
          onBack={() => {
            dropDraft();
            setStep({ name: 'file' });
          }}
        />
      )}
      {step.name === 'progress' && <ProgressStep id={step.id} onClose={close} />}
    </Dialog>
  );
}

function FileStep({ onStep }: { onStep: (step: Step) => void }) {
  const { t } = useTranslation('contacts');
  const [sent, setSent] = useState(0);
  const latest = useImports();
  const upload = useMutation({
    async mutationFn(file: File) {
      const limit = importLimits.fileBytes;
      if (file.size > limit)
        throw new ApiError(413, 'ERR_FILE_TOO_LARGE', { name: file.name, limit });
      return call(importContacts, { body: { draft: true }, files: [file], onProgress: setSent });
    },
    onSuccess: ({ id }) => onStep({ name: 'mapping', id }),
  });
  const send = (file: File | null | undefined) => file && !upload.isPending && upload.mutate(file);
  const sample = `data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${t('import.sampleFile')}`)}`;

  function drop(event: DragEvent) {
    event.preventDefault();
    send(event.dataTransfer.files[0]);
  }

  return (
    <Stack>
      <div className={classes.drop} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <IconFileSpreadsheet size={32} aria-hidden />
        <Text size="sm">{t('import.drop', { size: formatBytes(importLimits.fileBytes) })}</Text>
        {/* A new input after each try, so that the same file can be chosen once it is mended. */}
        <FileButton key={upload.submittedAt} accept=".csv,.tsv,.txt,.xlsx" onChange={send}>
          {(button) => (
            <Button {...button} loading={upload.isPending} data-autofocus>
              {t('import.choose')}
            </Button>
          )}
        </FileButton>
        {upload.isPending && (
          <Progress w="60%" value={100 * sent} aria-label={t('bulk.progress')} />
        )}
      </div>
      <ImportFailure error={upload.error} />
      <Text size="sm" c="dimmed">
        {t('import.hint')}{' '}
        <Anchor inherit underline="always" href={sample} download="modelo.csv">
          {t('import.sample')}
        </Anchor>
      </Text>
      {latest.length > 0 && (
        <Stack gap={4}>
          <Text size="sm" fw={600}>
            {t('import.latest')}
          </Text>
          {latest.map(({ id, fileName, status }) => (
            <Group key={id} justify="space-between" wrap="nowrap">
              <Anchor
                component="button"
                size="sm"
                lh="1.5rem"
                truncate
                onClick={() => onStep({ name: 'progress', id })}
              >
                {fileName}
              </Anchor>
              <Text size="xs" c="dimmed" flex="none">
                {status !== 'draft' && t(`import.statuses.${status}`)}
              </Text>
            </Group>
          ))}
        </Stack>
      )}
    </Stack>
  );
}
