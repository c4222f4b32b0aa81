import { brandOption } from '../../accounts/brand.ts';
import { plans } from '../../accounts/plans/plans.ts';
import type { Site } from '../../contract/site.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { signupOption, smtpOption } from './options.ts';
import { mainShadeOf, paletteOf } from './palette.ts';
import { ICON_SIDES, pictureAddresses } from './pictures.ts';

export const publicPlans = (db: Reader) =>
  db.acrossTenants(plans).where({ is_public: true }).orderBy(['price_cents', 'id']);

export async function presentSite(db: Reader): Promise<Site> {
  const [{ name, color }, addressOf, signup, smtp] = await Promise.all([
    brandOption.read(db),
    pictureAddresses(db),
    signupOption.read(db),
    smtpOption.read(db),
  ]);
  return {
    name,
    palette: color ? paletteOf(color) : null,
    iconUrl: addressOf('icon-96.png'),
    logoUrl: addressOf('logo.png'),
    darkLogoUrl: addressOf('darkLogo.png'),
    canSignUp: signup.isOpen && (await publicPlans(db)).length > 0,
    canRecoverPassword: smtp !== null,
  };
}

export async function presentManifest(db: Reader) {
  const [{ name, color }, addressOf] = await Promise.all([
    brandOption.read(db),
    pictureAddresses(db),
  ]);
  const icon = (file: string, side: number) => ({
    src: addressOf(file) ?? `/${file}`,
    sizes: `${side}x${side}`,
    type: 'image/png',
  });
  const sides = addressOf('icon-512.png') ? ICON_SIDES : [192, 512];
  return {
    id: './',
    name,
    short_name: name,
    start_url: './#/atendimento',
    scope: './',
    display: 'standalone',
    background_color: '#ffffff',
    theme_color: mainShadeOf(color),
    icons: [
      ...sides.map((side) => icon(`icon-${side}.png`, side)),
      { ...icon('icon-maskable.png', 512), purpose: 'maskable' },
    ],
  };
}
