import {
  type Icon,
  IconAddressBook,
  IconAlertTriangle,
  IconApi,
  IconBolt,
  IconBuildings,
  IconCalendarTime,
  IconCash,
  IconChartBar,
  IconChecklist,
  IconClockHour4,
  IconFlagCheck,
  IconGauge,
  IconHandStop,
  IconHelpCircle,
  IconHistory,
  IconHome,
  IconInbox,
  IconLayoutBoard,
  IconLayoutKanban,
  IconMessages,
  IconPackages,
  IconPalette,
  IconPhone,
  IconPlugConnected,
  IconReceipt,
  IconRobot,
  IconSettings,
  IconSitemap,
  IconSpeakerphone,
  IconStack2,
  IconTags,
  IconTimeline,
  IconUserCircle,
  IconUsers,
  IconUsersGroup,
} from '@tabler/icons-react';
import { type ComponentType, lazy } from 'react';
import type { FeatureName } from '../../appliance/contract/features.ts';
import type { Permission } from '../../appliance/contract/permissions.ts';
import { DeskPage } from '../features/desk/DeskPage.tsx';
import { withMoreTexts } from '../i18n/i18n.ts';
import type { shell } from '../i18n/pt/shell.ts';

export interface Screen {
  path: string;
  /** Further paths below it that keep the same page mounted. */
  subpaths?: string[];
  name: keyof typeof shell.screens;
  icon: Icon;
  /** Its heading in the navigation. Those without one come first. */
  group?: keyof typeof shell.groups;
  /** It is reached from elsewhere than the navigation. */
  isUnlisted?: true;
  permission?: Permission;
  /** The platform may close it to a company. */
  feature?: FeatureName;
  /** Everyone may open it while the plan is expired, when nothing else opens. */
  whenExpired?: true;
  Page: ComponentType;
}

/** Downloads a page, and the texts that the desk does without, when it is first opened. */
export const page = <Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
) => lazy<ComponentType>(async () => ({ default: (await withMoreTexts(load()))[name] }));

/** Reports with an address of their own. The server says who may open each. */
const reportPaths = [
  '/relatorios/:name',
  '/avaliacoes',
  '/protocolos',
  '/anotacoes',
  '/agendamentosold',
  '/ligacoes',
  '/ligacoessip',
  '/relatoriofollowup',
];
const ReportPage = page('ReportPage', () => import('../features/reports/ReportPage.tsx'));

/** Every signed-in screen. The router, the guard and the navigation all work from this list. */
export const screens: Screen[] = [
  {
    path: '/home',
    name: 'home',
    icon: IconHome,
    Page: page('HomePage', () => import('../features/home/HomePage.tsx')),
  },
  {
    path: '/atendimento',
    subpaths: ['chats', 'contatos', ':ticketId'],
    name: 'desk',
    icon: IconInbox,
    // In the first download: as a part of its own it would split into dozens of files, which compress worse.
    Page: DeskPage,
  },
  {
    path: '/painel-atendimentos',
    name: 'panel',
    feature: 'panel',
    icon: IconLayoutBoard,
    permission: 'panel.view',
    Page: page('PanelPage', () => import('../features/panel/PanelPage.tsx')),
  },
  {
    path: '/contatos',
    name: 'contacts',
    icon: IconAddressBook,
    permission: 'contacts.list',
    Page: page('ContactsPage', () => import('../features/contacts/ContactsPage.tsx')),
  },
  {
    path: '/kanban',
    name: 'crm',
    feature: 'crm',
    icon: IconLayoutKanban,
    Page: page('CrmPage', () => import('../features/crm/CrmPage.tsx')),
  },
  {
    path: '/chat-interno',
    name: 'chat',
    feature: 'chat',
    icon: IconMessages,
    Page: page('ChatPage', () => import('../features/chat/ChatPage.tsx')),
  },
  {
    path: '/relatorios',
    name: 'reports',
    icon: IconChartBar,
    permission: 'panel.view',
    Page: page('ReportsPage', () => import('../features/reports/ReportsPage.tsx')),
  },
  ...reportPaths.map((path): Screen => ({
    path,
    name: 'reports',
    icon: IconChartBar,
    isUnlisted: true,
    Page: ReportPage,
  })),
  {
    path: '/tarefas',
    name: 'tasks',
    feature: 'tasks',
    icon: IconChecklist,
    group: 'tools',
    Page: page('TasksPage', () => import('../features/tasks/TasksPage.tsx')),
  },
  {
    path: '/agendamentos',
    name: 'schedules',
    feature: 'schedules',
    icon: IconCalendarTime,
    group: 'tools',
    Page: page('SchedulesPage', () => import('../features/schedules/SchedulesPage.tsx')),
  },
  {
    path: '/mensagens-rapidas',
    name: 'quickMessages',
    icon: IconBolt,
    group: 'tools',
    Page: page(
      'QuickMessagesPage',
      () => import('../features/quick-messages/QuickMessagesPage.tsx'),
    ),
  },
  {
    path: '/despedida',
    name: 'farewells',
    icon: IconHandStop,
    group: 'tools',
    Page: page('FarewellsPage', () => import('../features/farewells/FarewellsPage.tsx')),
  },
  {
    path: '/avisos',
    name: 'outages',
    icon: IconAlertTriangle,
    group: 'tools',
    permission: 'outages.manage',
    Page: page('OutagesPage', () => import('../features/outages/OutagesPage.tsx')),
  },
  {
    path: '/campanhas',
    name: 'campaigns',
    feature: 'campaigns',
    icon: IconSpeakerphone,
    group: 'automation',
    permission: 'campaigns.manage',
    Page: page('CampaignsPage', () => import('../features/campaigns/CampaignsPage.tsx')),
  },
  {
    path: '/campanhas/:campanhaId',
    name: 'campaigns',
    feature: 'campaigns',
    icon: IconSpeakerphone,
    isUnlisted: true,
    permission: 'campaigns.manage',
    Page: page('CampaignPage', () => import('../features/campaigns/CampaignPage.tsx')),
  },
  {
    path: '/followup',
    name: 'followUps',
    feature: 'campaigns',
    icon: IconTimeline,
    group: 'automation',
    permission: 'campaigns.manage',
    Page: page('FollowUpsPage', () => import('../features/follow-ups/FollowUpsPage.tsx')),
  },
  {
    path: '/chat-flow',
    name: 'flows',
    feature: 'flows',
    icon: IconSitemap,
    group: 'automation',
    permission: 'bots.manage',
    Page: page('FlowsPage', () => import('../features/flows/FlowsPage.tsx')),
  },
  {
    path: '/chat-flow/builder',
    name: 'flows',
    feature: 'flows',
    icon: IconSitemap,
    isUnlisted: true,
    permission: 'bots.manage',
    Page: page('BuilderPage', () => import('../features/flows/BuilderPage.tsx')),
  },
  {
    path: '/chatbot',
    name: 'integrations',
    feature: 'integrations',
    icon: IconRobot,
    group: 'automation',
    permission: 'bots.manage',
    Page: page('IntegrationsPage', () => import('../features/integrations/IntegrationsPage.tsx')),
  },
  {
    path: '/api-externa',
    name: 'apiConfigs',
    feature: 'integrations',
    icon: IconApi,
    group: 'automation',
    permission: 'bots.manage',
    Page: page('ApiConfigsPage', () => import('../features/api-configs/ApiConfigsPage.tsx')),
  },
  {
    path: '/sessoes',
    name: 'channels',
    icon: IconPlugConnected,
    group: 'manage',
    permission: 'channels.manage',
    Page: page('ChannelsPage', () => import('../features/channels/ChannelsPage.tsx')),
  },
  {
    path: '/telefonia',
    name: 'lines',
    feature: 'voice',
    icon: IconPhone,
    group: 'manage',
    permission: 'channels.manage',
    Page: page('LinesPage', () => import('../features/voice/LinesPage.tsx')),
  },
  {
    path: '/filas',
    name: 'queues',
    icon: IconStack2,
    group: 'manage',
    permission: 'queues.manage',
    Page: page('QueuesPage', () => import('../features/queues/QueuesPage.tsx')),
  },
  {
    path: '/usuarios',
    name: 'users',
    icon: IconUsers,
    group: 'manage',
    permission: 'users.manage',
    Page: page('UsersPage', () => import('../features/users/UsersPage.tsx')),
  },
  {
    path: '/equipes',
    name: 'teams',
    icon: IconUsersGroup,
    group: 'manage',
    permission: 'users.manage',
    Page: page('TeamsPage', () => import('../features/teams/TeamsPage.tsx')),
  },
  {
    path: '/etiquetas',
    name: 'tags',
    icon: IconTags,
    group: 'manage',
    permission: 'tags.manage',
    Page: page('TagsPage', () => import('../features/tags/TagsPage.tsx')),
  },
  {
    path: '/motivoencerramento',
    name: 'closingReasons',
    icon: IconFlagCheck,
    group: 'manage',
    permission: 'settings.manage',
    Page: page(
      'ClosingReasonsPage',
      () => import('../features/closing-reasons/ClosingReasonsPage.tsx'),
    ),
  },
  {
    path: '/horario-atendimento',
    name: 'hours',
    icon: IconClockHour4,
    group: 'company',
    permission: 'settings.manage',
    Page: page('HoursPage', () => import('../features/hours/HoursPage.tsx')),
  },
  {
    path: '/configuracoes',
    name: 'settings',
    icon: IconSettings,
    group: 'company',
    permission: 'settings.manage',
    Page: page('SettingsPage', () => import('../features/settings/SettingsPage.tsx')),
  },
  {
    path: '/auditoria',
    name: 'audit',
    icon: IconHistory,
    group: 'company',
    permission: 'settings.manage',
    Page: ReportPage,
  },
  {
    path: '/ajuda',
    name: 'help',
    icon: IconHelpCircle,
    isUnlisted: true,
    Page: page('HelpPage', () => import('../features/site/HelpPage.tsx')),
  },
  ...['/link1', '/link2'].map((path): Screen => ({
    path,
    name: 'help',
    icon: IconHelpCircle,
    isUnlisted: true,
    Page: page('LinkPage', () => import('../features/site/LinkPage.tsx')),
  })),
  {
    path: '/perfil',
    name: 'profile',
    icon: IconUserCircle,
    isUnlisted: true,
    Page: page('ProfilePage', () => import('../features/profile/ProfilePage.tsx')),
  },
  {
    path: '/financeiro',
    name: 'billing',
    icon: IconReceipt,
    group: 'company',
    permission: 'settings.manage',
    whenExpired: true,
    Page: page('BillingPage', () => import('../features/billing/BillingPage.tsx')),
  },
  {
    path: '/saas',
    name: 'overview',
    icon: IconGauge,
    group: 'platform',
    permission: 'platform.manage',
    Page: page('OverviewPage', () => import('../features/companies/OverviewPage.tsx')),
  },
  {
    path: '/empresas',
    name: 'companies',
    icon: IconBuildings,
    group: 'platform',
    permission: 'platform.manage',
    Page: page('CompaniesPage', () => import('../features/companies/CompaniesPage.tsx')),
  },
  {
    path: '/planos',
    name: 'plans',
    icon: IconPackages,
    group: 'platform',
    permission: 'platform.manage',
    Page: page('PlansPage', () => import('../features/plans/PlansPage.tsx')),
  },
  {
    path: '/cobranca',
    name: 'payments',
    icon: IconCash,
    group: 'platform',
    permission: 'platform.manage',
    Page: page('PaymentsPage', () => import('../features/billing/PaymentsPage.tsx')),
  },
  {
    path: '/plataforma',
    name: 'site',
    icon: IconPalette,
    group: 'platform',
    permission: 'platform.manage',
    Page: page('SitePage', () => import('../features/site/SitePage.tsx')),
  },
  {
    path: '/auditoria-plataforma',
    name: 'platformAudit',
    icon: IconHistory,
    group: 'platform',
    permission: 'platform.manage',
    Page: ReportPage,
  },
];
