import { localStorageColorSchemeManager, MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { RouterProvider } from 'react-router-dom';
import { queryClient } from '../api/query-client.ts';
import { useSite } from '../api/site.ts';
import { BUILT_IN_ICON } from '../ui/Logo.tsx';
import { cssVariables, themeWith } from '../ui/theme.ts';
import { router } from './router.tsx';
import { SlowCallBar } from './SlowCallBar.tsx';

// public/boot.js reads the same key.
const colorSchemes = localStorageColorSchemeManager({ key: 'theme' });

export function App() {
  const { palette, iconUrl } = useSite();
  const branded = useMemo(() => themeWith(palette), [palette]);
  useEffect(() => {
    const link = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (link) link.href = iconUrl ?? BUILT_IN_ICON;
  }, [iconUrl]);

  return (
    <MantineProvider
      theme={branded}
      cssVariablesResolver={cssVariables}
      colorSchemeManager={colorSchemes}
      defaultColorScheme="auto"
    >
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
      <Notifications position="top-center" limit={3} />
      <SlowCallBar />
    </MantineProvider>
  );
}
