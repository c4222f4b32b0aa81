import {
  Anchor,
  Button,
  Group,
  Image,
  Menu,
  Stack,
  Text,
  Title,
  useComputedColorScheme,
} from '@mantine/core';
import { IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useSite } from '../../api/site.ts';
import { currentLanguage, languageNames } from '../../i18n/i18n.ts';
import { FailureAlert } from '../../ui/FailureAlert.tsx';
import { LanguageItems } from '../../ui/LanguageItems.tsx';
import { Logo } from '../../ui/Logo.tsx';
import type { Submission } from '../../ui/use-api-form.ts';
import { usePageTitle } from '../../ui/use-page-title.ts';
import classes from './AuthLayout.module.css';

/** The frame of the screens that come before a session. */
export function AuthLayout({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const { name, ...pictures } = useSite();
  const isDark = useComputedColorScheme('light', { getInitialValueInEffect: false }) === 'dark';
  const logoUrl = (isDark && pictures.darkLogoUrl) || pictures.logoUrl;
  const language = languageNames[currentLanguage()];
  return (
    <main className={classes.root}>
      <div className={classes.brand}>
        {logoUrl ? (
          <Image src={logoUrl} alt={name} h={48} w="auto" maw="18rem" fit="contain" />
        ) : (
          <>
            <Logo size={36} />
            {name}
          </>
        )}
      </div>
      <div className={classes.card}>{children}</div>
      <Menu>
        <Menu.Target>
          <Button
            variant="subtle"
            color="gray"
            c="dimmed"
            leftSection={<IconWorld size={16} aria-hidden />}
            aria-label={`${t('language')}: ${language}`}
          >
            {language}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <LanguageItems />
        </Menu.Dropdown>
      </Menu>
    </main>
  );
}

interface HeadingProps {
  title: string;
  description: string;
}

export function AuthHeading({ title, description }: HeadingProps) {
  usePageTitle(title);
  return (
    <div>
      <Title order={1} fz="xl">
        {title}
      </Title>
      <Text size="sm" c="dimmed" mt={4}>
        {description}
      </Text>
    </div>
  );
}

interface FormProps extends HeadingProps {
  form: Submission;
  submitLabel: string;
  /** Other ways to go, under the button. */
  links?: ReactNode;
  children: ReactNode;
}

export function AuthForm({ form, submitLabel, links, children, ...heading }: FormProps) {
  return (
    <form noValidate onSubmit={form.handleSubmit}>
      <Stack>
        <AuthHeading {...heading} />
        {children}
        <FailureAlert error={form.failure} />
        <Button type="submit" h={40} mt={4} loading={form.isSending}>
          {submitLabel}
        </Button>
        {links && <Group justify="space-around">{links}</Group>}
      </Stack>
    </form>
  );
}

export const AuthLink = ({ to, children }: { to: string; children: ReactNode }) => (
  <Anchor component={Link} to={to} size="sm" py={2}>
    {children}
  </Anchor>
);
