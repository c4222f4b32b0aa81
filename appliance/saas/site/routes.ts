import { buffer } from 'node:stream/consumers';
import { authorOf } from '../../accounts/audit/audit.ts';
import { brandOption } from '../../accounts/brand.ts';
import { Refusal } from '../../contract/errors.ts';
import * as api from '../../contract/site-admin.ts';
import { getExtras, getSite } from '../../contract/site.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { fileLimits, storageWarningFor } from '../storage/allowance.ts';
import { helpEntries } from './help.ts';
import { extrasOption, signupOption, smtpOption } from './options.ts';
import { pictureNamed, picturesFrom, replacePictures } from './pictures.ts';
import { presentManifest, presentSite, publicPlans } from './present.ts';

const BUILT_IN_ICONS = ['icon-192.png', 'icon-512.png', 'icon-maskable.png'];

export const siteRoutes = ({ db, files, secrets }: Platform) => [
  route(getSite, () => presentSite(db)),

  route(getExtras, async ({ actor }) => ({
    ...(await extrasOption.read(db)),
    storage: await storageWarningFor(db, actor),
    hasHelp: Boolean(await db.acrossTenants(helpEntries).first('id')),
  })),

  route(api.getManifest, async ({ h }) =>
    h.response(await presentManifest(db)).type('application/manifest+json'),
  ),

  route(api.getBrandPicture, async ({ h, params: { name }, request }) => {
    const png = await pictureNamed(db, name);
    if (!png && BUILT_IN_ICONS.includes(name)) return h.redirect(`/${name}`);
    if (!png) throw new Refusal('ERR_NO_FILE_FOUND');
    return (
      h
        .response(png)
        .type('image/png')
        .header('cache-control', 'v' in request.query ? 'public, max-age=31536000' : 'no-cache')
        // The web chat shows it on other sites.
        .header('cross-origin-resource-policy', 'cross-origin')
    );
  }),

  route(api.getSiteSettings, async () => {
    const smtp = await smtpOption.read(db);
    return {
      brand: await brandOption.read(db),
      smtp: smtp && { ...smtp, hasPassword: Boolean(await smtpOption.secret(db, secrets)) },
      signup: { ...(await signupOption.read(db)), publicPlans: (await publicPlans(db)).length },
      extras: await extrasOption.read(db),
      files: await fileLimits.read(db),
    };
  }),

  route(api.setBrand, async (call) => {
    await db.write((tx) => brandOption.save(tx, authorOf(call), call.body));
    return presentSite(db);
  }),

  route(api.uploadBrandPicture, async (call) => {
    const content = call.files[0] && (await files.store.read(call.files[0].key));
    if (!content) throw new Refusal('ERR_NOT_A_PICTURE');
    const pictures = await picturesFrom(call.query.ref, await buffer(content));
    await db.write((tx) => replacePictures(tx, authorOf(call), call.query.ref, pictures));
    await files.discard(call.files);
    return presentSite(db);
  }),

  route(api.removeBrandPicture, async (call) => {
    await db.write((tx) => replacePictures(tx, authorOf(call), call.query.ref, []));
    return presentSite(db);
  }),

  route(api.setSignupRules, (call) =>
    db.write((tx) => signupOption.save(tx, authorOf(call), call.body)),
  ),

  route(api.setFileLimits, (call) =>
    db.write((tx) => fileLimits.save(tx, authorOf(call), call.body)),
  ),

  route(api.setExtras, (call) =>
    db.write(async (tx) =>
      extrasOption.save(tx, authorOf(call), { ...(await extrasOption.read(tx)), ...call.body }),
    ),
  ),
];
