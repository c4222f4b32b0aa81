import { alerts } from './en/alerts.ts';
import { auth } from './en/auth.ts';
import { channelMessages } from './en/channel-messages.ts';
import { channels } from './en/channels.ts';
import { chat } from './en/chat.ts';
import { closingReasons } from './en/closing-reasons.ts';
import { common } from './en/common.ts';
import { conversation } from './en/conversation.ts';
import { desk } from './en/desk.ts';
import { errors } from './en/errors.ts';
import { farewells } from './en/farewells.ts';
import { home } from './en/home.ts';
import { hours } from './en/hours.ts';
import { notes } from './en/notes.ts';
import { outages } from './en/outages.ts';
import { palette } from './en/palette.ts';
import { panel } from './en/panel.ts';
import { profile } from './en/profile.ts';
import { queues } from './en/queues.ts';
import { quickMessages } from './en/quick-messages.ts';
import { schedules } from './en/schedules.ts';
import { search } from './en/search.ts';
import { settings } from './en/settings.ts';
import { shell } from './en/shell.ts';
import { tags } from './en/tags.ts';
import { tasks } from './en/tasks.ts';
import { teams } from './en/teams.ts';
import { templates } from './en/templates.ts';
import { users } from './en/users.ts';
import { validation } from './en/validation.ts';

export const texts = {
  alerts,
  auth,
  channelMessages,
  channels,
  chat,
  closingReasons,
  common,
  conversation,
  desk,
  errors,
  farewells,
  home,
  hours,
  notes,
  outages,
  palette,
  panel,
  profile,
  queues,
  quickMessages,
  schedules,
  search,
  settings,
  shell,
  tags,
  tasks,
  teams,
  templates,
  users,
  validation,
};
