import type { Capabilities } from '../../../contract/capabilities.ts';
import { HubNetwork } from '../../../contract/channel-fields.ts';
import { limits, MB } from '../../../contract/limits.ts';

/** From the hub's word for it, such as `whatsapp_business_account`. */
export function networkIn(word: string | undefined): HubNetwork | undefined {
  const name = word?.toLowerCase().replace('messenger', 'facebook');
  return HubNetwork.options.find((network) => name?.includes(network));
}

/** The hub has no calls to quote, edit, delete or react. */
export const anyNetwork: Capabilities = {
  textLength: 4096,
  captionLength: 0,
  audioCaption: false,
  fileBytes: limits.agentUploads.file,
  buttons: false,
  quote: false,
  edit: false,
  deleteWithinHours: null,
  reactions: [],
  windowHours: null,
  templates: false,
};

const metaPage: Capabilities = {
  ...anyNetwork,
  voiceFormat: 'm4a',
  fileBytes: 25 * MB,
  imageBytes: 8 * MB,
  windowHours: 24,
  commentReplies: ['public'],
};

export const capabilitiesByNetwork: Record<HubNetwork, Capabilities> = {
  whatsapp: {
    ...anyNetwork,
    captionLength: 1024,
    voiceFormat: 'ogg',
    buttons: true,
    windowHours: 24,
    templates: true,
    startsChats: true,
    markup: true,
  },
  facebook: { ...metaPage, textLength: 2000 },
  instagram: { ...metaPage, textLength: 1000, textBytes: 1000 },
  // Telegram takes less when it has to fetch the file itself.
  telegram: {
    ...anyNetwork,
    captionLength: 1024,
    voiceFormat: 'ogg',
    fileBytes: 20 * MB,
    imageBytes: 5 * MB,
  },
  webchat: { ...anyNetwork, voiceFormat: 'm4a' },
};
