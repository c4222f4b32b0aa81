import type { z } from 'zod';
import {
  type Campaign,
  type CampaignDraft,
  campaignLimits,
  type CampaignType,
} from '../../../appliance/contract/campaigns.ts';
import type { ChosenTemplate } from '../../../appliance/contract/sending.ts';
import { fromWallClock, toWallClock } from '../../i18n/wall-clock.ts';
import { blankCarousel, type CardValues, carouselOf, finishCard } from '../desk/carousel/cards.ts';
import { standInFor } from './attachments.tsx';

const AN_HOUR = 60 * 60_000;

/** What the form holds. It keeps what was typed for every type, so that trying another loses nothing. */
export interface CampaignValues extends CardValues, Record<string, unknown> {
  name: string;
  whatsappId: number | null;
  startAt: string;
  delaySeconds: number;
  type: CampaignType;
  messages: string[];
  buttons: string[];
  template: ChosenTemplate | null;
  files: File[];
  headerFile: File | null;
}

export function valuesOf(campaign: Campaign | undefined, timeZone: string): CampaignValues {
  const { type = 'text', cards, messages = [], startAt = '' } = campaign ?? {};
  const files = campaign?.files.map(standInFor) ?? [];
  return {
    name: campaign?.name ?? '',
    whatsappId: campaign?.channel.id ?? null,
    startAt: toWallClock(
      Date.parse(startAt) > Date.now() ? startAt : Date.now() + AN_HOUR,
      timeZone,
    ),
    delaySeconds: campaign?.delaySeconds ?? campaignLimits.delaySeconds.min,
    type,
    messages: messages.length > 0 ? messages : [''],
    buttons: campaign?.buttons ?? ['', ''],
    template: campaign?.template ?? null,
    files: type === 'text' || type === 'buttons' ? files : [],
    headerFile: (type === 'template' && files[0]) || null,
    ...(cards ? carouselOf(cards, files) : blankCarousel()),
  };
}

export function filesOf({ type, files, pictures, template, headerFile }: CampaignValues) {
  if (type === 'carousel') return pictures;
  if (type !== 'template') return files;
  return template?.content.headerFile ? [headerFile] : [];
}

export function draftOf(values: CampaignValues, timeZone: string): z.input<typeof CampaignDraft> {
  const { name, delaySeconds, type, messages, buttons, cards, ending, template } = values;
  const isOnlyFiles = type === 'text' && values.files.length > 0 && !messages.join('').trim();
  return {
    name,
    whatsappId: values.whatsappId ?? Number.NaN,
    startAt: fromWallClock(values.startAt, timeZone),
    delaySeconds,
    type,
    messages: type === 'template' || isOnlyFiles ? [] : messages,
    ...(type === 'buttons' && { buttons }),
    ...(type === 'carousel' && { cards: cards.map((card) => finishCard(card, ending)) }),
    ...(type === 'template' && template && { template }),
  };
}
