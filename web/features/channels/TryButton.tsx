import { Button, type ButtonProps } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Channel } from '../../../appliance/contract/channels.ts';

/** Where one can write to the channel as a customer would. */
export function tryUrlOf({ type, account, webchat, settings }: Channel): string | undefined {
  switch (type) {
    case 'webchat':
      return webchat?.tryUrl;
    case 'telegram':
      return account ? `https://t.me/${encodeURIComponent(account.replace('@', ''))}` : undefined;
    case 'whatsapp':
    case 'whatsapp-cloud':
    case 'whatsapp-plus':
      return account ? `https://wa.me/${account.replace(/\D/g, '')}` : undefined;
    case 'messenger':
      return `https://m.me/${String(settings['accountId'])}`;
    case 'instagram':
      return account?.startsWith('@')
        ? `https://ig.me/m/${encodeURIComponent(account.slice(1))}`
        : undefined;
    default:
      return undefined;
  }
}

export function TryButton({ url, ...button }: ButtonProps & { url: string | undefined }) {
  const { t } = useTranslation('channels');
  if (!url) return null;
  return (
    <Button
      component="a"
      href={url}
      target="_blank"
      rel="noreferrer"
      variant="default"
      leftSection={<IconExternalLink size={16} aria-hidden />}
      {...button}
    >
      {t('try')}
    </Button>
  );
}
