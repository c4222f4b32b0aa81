import { Suspense } from 'react';
import { createHashRouter, Navigate, Outlet, type RouteObject } from 'react-router-dom';
import { Crash } from './Crash.tsx';
import { ScreenGuard, SessionGuard } from './guards.tsx';
import { NotFound } from './NotFound.tsx';
import { page, type Screen, screens } from './screens.ts';
import { Shell } from './shell/Shell.tsx';

const LoginPage = page('LoginPage', () => import('../features/auth/LoginPage.tsx'));
const SetupPage = page('SetupPage', () => import('../features/auth/SetupPage.tsx'));
const SignupPage = page('SignupPage', () => import('../features/auth/SignupPage.tsx'));
const RecoveryPage = page('RecoveryPage', () => import('../features/auth/RecoveryPage.tsx'));

const routeOf = (screen: Screen): RouteObject => ({
  path: screen.path,
  element: <ScreenGuard screen={screen} />,
  // Here as well as at the root, so that the navigation survives a page that breaks.
  errorElement: <Crash />,
  children: screen.subpaths?.map((path) => ({ path, element: null })),
});

export const router = createHashRouter([
  {
    element: (
      <Suspense>
        <Outlet />
      </Suspense>
    ),
    errorElement: <Crash />,
    children: [
      { path: '/login', element: <LoginPage /> },
      { path: '/setup', element: <SetupPage /> },
      { path: '/signup', element: <SignupPage /> },
      { path: '/recuperar-senha', element: <RecoveryPage /> },
      {
        element: (
          <SessionGuard>
            <Shell />
          </SessionGuard>
        ),
        children: [
          { path: '/', element: <Navigate to="/home" replace /> },
          ...screens.map(routeOf),
          { path: '*', element: <NotFound /> },
        ],
      },
    ],
  },
]);
