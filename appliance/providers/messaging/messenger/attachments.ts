import { z } from 'zod';
import { MB } from '../../../contract/limits.ts';
import { postForm } from '../meta/form.ts';
import type { Graph } from '../meta/graph.ts';
import { NumericId } from '../meta/wire.ts';
import { SendFailure, type OutboundFile } from '../port.ts';
import { asSendFailure } from './errors.ts';
import type { Network } from './wire.ts';

export const FILE_BYTES = 25 * MB;
/** For a picture that Meta fetches from us. */
export const LINKED_IMAGE_BYTES = 8 * MB;

const IMAGES = /^image\/(jpeg|png|gif)$/;

/** The first that matches is the attachment's type. */
const forms: Record<Network, [string, RegExp][]> = {
  messenger: [
    ['image', IMAGES],
    ['audio', /^audio\//],
    ['video', /^video\/(mp4|quicktime)$/],
    ['file', /./],
  ],
  instagram: [
    ['image', IMAGES],
    ['audio', /^audio\/(aac|mp4|(x-)?m4a|(x-)?wav|vnd\.wave)$/],
    ['video', /^video\/(mp4|ogg|quicktime|webm|x-msvideo|vnd\.avi)$/],
    ['file', /^application\/pdf$/],
  ],
};

const Uploaded = z.object({ attachment_id: NumericId });

/** Throws `SendFailure`, before any call, for a file that Meta would not take. */
export async function attachmentOf(graph: Graph, network: Network, file: OutboundFile) {
  const mimeType = file.mimeType.replace(/;.*/s, '').trim().toLowerCase();
  const type = forms[network].find(([, types]) => types.test(mimeType))?.[0];
  if (!type) {
    const detail = `Instagram takes no files of type ${mimeType}`;
    throw new SendFailure('refused', { reason: 'rejected', detail });
  }
  const isLinked = network === 'instagram';
  requireAtMost(file, isLinked && type === 'image' ? LINKED_IMAGE_BYTES : FILE_BYTES);
  if (isLinked) return { type, payload: { url: file.url } };

  // Apart from the send, so that the slow part is never in doubt.
  try {
    const payload = await postForm(graph, Uploaded, 'me/message_attachments', {
      fields: { message: JSON.stringify({ attachment: { type, payload: { is_reusable: true } } }) },
      fileField: 'filedata',
      file: { ...file, mimeType },
    });
    return { type, payload };
  } catch (error) {
    throw asSendFailure(error, { repeatable: true });
  }
}

export function requireAtMost({ size }: OutboundFile, bytes: number): void {
  if (size <= bytes) return;
  throw new SendFailure('refused', { reason: 'too-large', detail: `Meta takes ${bytes / MB} MB` });
}
