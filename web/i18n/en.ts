import { alerts } from './en/alerts.ts';
import { channels } from './en/channels.ts';
import { chat } from './en/chat.ts';
import { common } from './en/common.ts';
import { conversation } from './en/conversation.ts';
import { desk } from './en/desk.ts';
import { errors } from './en/errors.ts';
import { notes } from './en/notes.ts';
import { palette } from './en/palette.ts';
import { profile } from './en/profile.ts';
import { quickMessages } from './en/quick-messages.ts';
import { schedules } from './en/schedules.ts';
import { search } from './en/search.ts';
import { shell } from './en/shell.ts';
import { templates } from './en/templates.ts';
import { validation } from './en/validation.ts';

export const texts = {
  alerts,
  channels,
  chat,
  common,
  conversation,
  desk,
  errors,
  notes,
  palette,
  profile,
  quickMessages,
  schedules,
  search,
  shell,
  templates,
  validation,
};
