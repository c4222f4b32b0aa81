import { audit, type Author } from '../../accounts/audit/audit.ts';
import { Refusal } from '../../contract/errors.ts';
import type { BrandPicture } from '../../contract/site-admin.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { openPicture } from '../../platform/files/converters.ts';
import { randomToken } from '../../platform/secrets.ts';

export const ICON_SIDES = [16, 32, 48, 64, 96, 128, 180, 192, 256, 384, 512];
const LOGO = { width: 720, height: 160 };
/** Android cuts a maskable icon to a circle, and promises to keep only the middle. */
const MASKABLE = { inner: 320, margin: 96 };

/** They belong to no company and are small, so they live in the database, as base64. */
interface PictureRow {
  name: string;
  source: BrandPicture;
  version: string;
  png: string;
}

export const brandPictures = defineTable<PictureRow>('brand_pictures', {
  tenant: null,
  key: ['name'],
  retention: 'forever',
});

async function render(
  source: BrandPicture,
  upload: Buffer,
): Promise<[name: string, png: Buffer][]> {
  const picture = await openPicture(upload);
  if (source !== 'icon')
    return [
      [
        `${source}.png`,
        await picture
          .resize({ ...LOGO, fit: 'inside', withoutEnlargement: true })
          .png()
          .toBuffer(),
      ],
    ];

  const square = await picture
    .resize(512, 512, { fit: 'contain', background: '#0000' })
    .png()
    .toBuffer();
  const made: [string, Buffer][] = [];
  for (const side of ICON_SIDES)
    made.push([`icon-${side}.png`, await (await openPicture(square)).resize(side).toBuffer()]);
  const padded = (await openPicture(square)).resize(MASKABLE.inner).flatten({ background: '#fff' });
  const { margin } = MASKABLE;
  return [
    ...made,
    [
      'icon-maskable.png',
      await padded
        .extend({ top: margin, bottom: margin, left: margin, right: margin, background: '#fff' })
        .toBuffer(),
    ],
  ];
}

export async function picturesFrom(source: BrandPicture, upload: Buffer): Promise<PictureRow[]> {
  const version = randomToken(6);
  const made = await render(source, upload).catch(() => {
    throw new Refusal('ERR_NOT_A_PICTURE');
  });
  return made.map(([name, png]) => ({ name, source, version, png: png.toString('base64') }));
}

export async function replacePictures(
  tx: Tx,
  author: Author,
  source: BrandPicture,
  rows: PictureRow[],
): Promise<void> {
  await tx.lockName('brand pictures');
  await tx.acrossTenants(brandPictures).where({ source }).delete();
  await tx.insertAll(brandPictures, rows);
  await audit(tx, author, 'platform.changed', null, { option: source });
}

export async function pictureNamed(db: Reader, name: string): Promise<Buffer | undefined> {
  const row = await db.acrossTenants(brandPictures).where({ name }).first();
  return row && Buffer.from(row.png, 'base64');
}

/** Gives a picture's address, which changes with it, or null where none was uploaded. */
export async function pictureAddresses(db: Reader): Promise<(name: string) => string | null> {
  const rows = await db.acrossTenants(brandPictures).select('name', 'version');
  return (name) => {
    const row = rows.find((each) => each.name === name);
    return row ? `/brand/${name}?v=${row.version}` : null;
  };
}
