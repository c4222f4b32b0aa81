import { alerts } from './es/alerts.ts';
import { auth } from './es/auth.ts';
import { channelMessages } from './es/channel-messages.ts';
import { channels } from './es/channels.ts';
import { chat } from './es/chat.ts';
import { closingReasons } from './es/closing-reasons.ts';
import { common } from './es/common.ts';
import { conversation } from './es/conversation.ts';
import { desk } from './es/desk.ts';
import { errors } from './es/errors.ts';
import { farewells } from './es/farewells.ts';
import { home } from './es/home.ts';
import { hours } from './es/hours.ts';
import { notes } from './es/notes.ts';
import { outages } from './es/outages.ts';
import { palette } from './es/palette.ts';
import { panel } from './es/panel.ts';
import { profile } from './es/profile.ts';
import { queues } from './es/queues.ts';
import { quickMessages } from './es/quick-messages.ts';
import { schedules } from './es/schedules.ts';
import { search } from './es/search.ts';
import { settings } from './es/settings.ts';
import { shell } from './es/shell.ts';
import { tags } from './es/tags.ts';
import { tasks } from './es/tasks.ts';
import { teams } from './es/teams.ts';
import { templates } from './es/templates.ts';
import { users } from './es/users.ts';
import { validation } from './es/validation.ts';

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
