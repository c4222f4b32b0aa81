import { Button, Center, Stack, Text, TextInput } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { QRCodeSVG } from 'qrcode.react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDocument } from '../../../appliance/contract/documents.ts';
import {
  getInvoice,
  type Invoice,
  type PixCode,
  requestPix,
} from '../../../appliance/contract/invoices.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/query-client.ts';
import { formatDateTime, formatReais } from '../../i18n/format.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { invoiceName } from './invoice-columns.tsx';

const CHECK_EVERY = 3000;

interface Props {
  invoice: Invoice;
  needsDocument: boolean;
  document: string | null;
  onClose: () => void;
}

const askForCode = (id: number, document?: string) =>
  call(requestPix, { params: { id }, body: { document }, timeout: timings.send });

export function PixDialog(props: Props) {
  const [code, setCode] = useState<PixCode>();
  return props.needsDocument && !code ? (
    <PayerForm {...props} onCode={setCode} />
  ) : (
    <Payment {...props} given={code} />
  );
}

function PayerForm({
  invoice,
  document,
  onClose,
  onCode,
}: Props & { onCode: (code: PixCode) => void }) {
  const { t } = useTranslation('billing');
  const form = useApiForm({
    schema: requestPix.body,
    initialValues: { document: formatDocument(document ?? '') },
    submit: (body) => askForCode(invoice.id, body.document).then(onCode),
  });
  return (
    <FormDialog
      title={invoiceName(invoice)}
      form={form}
      submitLabel={t('pix.make')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('pix.document')}
        description={t('pix.documentHint')}
        {...form.getInputProps('document')}
      />
    </FormDialog>
  );
}

function Payment({ invoice, given, onClose }: Props & { given: PixCode | undefined }) {
  const { t } = useTranslation(['billing', 'common']);
  const { id } = invoice;
  const pix = useQuery({
    queryKey: ['pix', id],
    queryFn: () => askForCode(id),
    initialData: given,
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  const latest = useQuery({
    queryKey: ['invoice', id],
    queryFn: ({ signal }) => call(getInvoice, { params: { id }, signal }),
    refetchInterval: ({ state }) => state.data?.status !== 'paid' && CHECK_EVERY,
  });
  const isPaid = latest.data?.status === 'paid';
  useEffect(() => {
    if (isPaid) void refresh('due-date', 'invoices');
  }, [isPaid]);

  return (
    <Dialog title={invoiceName(invoice)} onClose={onClose}>
      <div role="status">
        {isPaid && (
          <EmptyState
            icon={IconCircleCheck}
            title={t('pix.paid')}
            description={t('pix.paidHint')}
          />
        )}
      </div>
      {!isPaid && (
        <Loaded query={pix} skeleton={[32, 224, 72]}>
          {({ code, value, expiresAt, isAutomatic }) => (
            <Stack gap="sm">
              <Text fz="xl" fw={600} ta="center">
                {formatReais(value)}
              </Text>
              <Center>
                <QRCodeSVG value={code} size={224} marginSize={3} title={t('pix.qr')} />
              </Center>
              <CopyField
                label={t('pix.code')}
                value={code}
                description={
                  expiresAt ? t('pix.until', { moment: formatDateTime(expiresAt) }) : undefined
                }
              />
              <Text size="sm" c="dimmed">
                {t(isAutomatic ? 'pix.automatic' : 'pix.manual')}
              </Text>
            </Stack>
          )}
        </Loaded>
      )}
      <DialogActions>
        <Button variant={isPaid ? 'filled' : 'default'} onClick={onClose}>
          {t(isPaid ? 'common:done' : 'common:close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
