import type { CampaignFile } from '../../../appliance/contract/campaigns.ts';
import { addressOf } from '../../api/encode.ts';
import { LocalPicture } from '../desk/LocalPicture.tsx';

const saved = new WeakMap<File, CampaignFile>();

/** An empty file that stands for one on the server, so that a form handles both alike. */
export function standInFor(file: CampaignFile): File {
  const standIn = new File([], file.name, { type: file.mimeType });
  saved.set(standIn, file);
  return standIn;
}

/** What a request says of its files, and those that it must upload. */
export const toUpload = (files: File[]) => ({
  fileOrder: files.map((file) => saved.get(file)?.id ?? null),
  uploads: files.filter((file) => !saved.has(file)),
});

export function pictureOf(file: File) {
  const url = saved.get(file)?.url;
  return url ? <img src={addressOf(url)} alt="" /> : <LocalPicture file={file} />;
}
