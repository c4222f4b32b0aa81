import {
  type Icon,
  IconAffiliate,
  IconBrandInstagram,
  IconBrandMessenger,
  IconBrandTelegram,
  IconBrandWhatsapp,
  IconMessageCircle,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { HubNetwork } from '../../appliance/contract/channel-fields.ts';
import type { ChannelType } from '../../appliance/contract/channels.ts';

const PLAIN: { icon: Icon; color: string } = {
  icon: IconMessageCircle,
  color: 'var(--app-accent)',
};

const looks: Partial<Record<ChannelType, typeof PLAIN>> = {
  telegram: { icon: IconBrandTelegram, color: 'var(--mantine-color-blue-text)' },
  whatsapp: { icon: IconBrandWhatsapp, color: 'var(--mantine-color-green-text)' },
  'whatsapp-cloud': { icon: IconBrandWhatsapp, color: 'var(--mantine-color-green-text)' },
  'whatsapp-plus': { icon: IconBrandWhatsapp, color: 'var(--mantine-color-green-text)' },
  messenger: { icon: IconBrandMessenger, color: 'var(--mantine-color-blue-text)' },
  instagram: { icon: IconBrandInstagram, color: 'var(--mantine-color-pink-text)' },
  hub: { icon: IconAffiliate, color: 'var(--app-accent)' },
};

interface Props {
  type: ChannelType;
  /** What a hub channel relays, which is what people know it by. */
  network?: HubNetwork | null;
  size?: number;
  /** Hides it from screen readers, where the type is already written beside it. */
  decorative?: boolean;
}

export function ChannelIcon({ type, network, size = 16, decorative }: Props) {
  const { t } = useTranslation();
  const { icon: Picture, color } =
    looks[network === 'facebook' ? 'messenger' : (network ?? type)] ?? PLAIN;
  const naming = decorative
    ? { 'aria-hidden': true }
    : { role: 'img', 'aria-label': t(network ? `networks.${network}` : `channelTypes.${type}`) };
  return <Picture size={size} style={{ color }} {...naming} />;
}
