import { MB } from '../../../contract/limits.ts';
import { openFile } from '../meta/form.ts';
import { SendFailure, type OutboundFile } from '../port.ts';

const KB = 1024;

export type Form = 'image' | 'sticker' | 'audio' | 'video' | 'document';

const OFFICE = 'application/vnd.openxmlformats-officedocument';

/** By its first bytes an Office file may show only its container, so its name says the rest. */
const officeTypes = new Map([
  ['application/x-cfb doc', 'application/msword'],
  ['application/x-cfb xls', 'application/vnd.ms-excel'],
  ['application/x-cfb ppt', 'application/vnd.ms-powerpoint'],
  ['application/zip docx', `${OFFICE}.wordprocessingml.document`],
  ['application/zip xlsx', `${OFFICE}.spreadsheetml.sheet`],
  ['application/zip pptx', `${OFFICE}.presentationml.presentation`],
]);

/** Every type that Meta takes. */
const forms: Record<Form, { bytes: number; types: string[] }> = {
  image: { bytes: 5 * MB, types: ['image/jpeg', 'image/png'] },
  sticker: { bytes: 100 * KB, types: ['image/webp'] },
  audio: {
    bytes: 16 * MB,
    types: ['audio/aac', 'audio/amr', 'audio/mpeg', 'audio/mp4', 'audio/ogg'],
  },
  video: { bytes: 16 * MB, types: ['video/mp4', 'video/3gpp'] },
  document: { bytes: 100 * MB, types: ['application/pdf', 'text/plain', ...officeTypes.values()] },
};

const otherNames = new Map([
  ['image/jpg', 'image/jpeg'],
  ['audio/mp3', 'audio/mpeg'],
  ['audio/m4a', 'audio/mp4'],
  ['audio/x-m4a', 'audio/mp4'],
  ['audio/opus', 'audio/ogg'],
  ['video/x-m4v', 'video/mp4'],
]);

/** The file's type as Meta spells it. Throws `SendFailure` if Meta takes it in no form. */
export function acceptedType({ name, mimeType, size }: OutboundFile): string {
  const given = mimeType.replace(/;.*/s, '').trim().toLowerCase();
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  const type = officeTypes.get(`${given} ${extension}`) ?? otherNames.get(given) ?? given;
  if (!Object.values(forms).some(({ types }) => types.includes(type))) {
    const detail = `WhatsApp takes no files of type ${type}`;
    throw new SendFailure('refused', { reason: 'rejected', detail });
  }
  if (size > forms.document.bytes) throw new SendFailure('refused', { reason: 'too-large' });
  return type;
}

export function fits(file: OutboundFile, form: Form): boolean {
  const type = acceptedType(file);
  return (
    form === 'document' || (forms[form].types.includes(type) && file.size <= forms[form].bytes)
  );
}

/** Meta may refuse a file only after it has accepted the message, so its rules are applied first. */
export async function formOf(file: OutboundFile, caption: string): Promise<Form> {
  const form = file.kind === 'voice' ? 'audio' : file.kind;
  const wouldLoseCaption = caption !== '' && (form === 'audio' || form === 'sticker');
  if (!fits(file, form) || wouldLoseCaption) return 'document';
  return acceptedType(file) === 'audio/ogg' && !(await isMonoOpus(file)) ? 'document' : form;
}

const OPUS_HEAD = { at: 28, channelsAt: 37 };

/** The only Ogg that Meta plays. */
async function isMonoOpus(file: OutboundFile): Promise<boolean> {
  let head = Buffer.alloc(0);
  for await (const chunk of (await openFile(file)) as AsyncIterable<Buffer>) {
    head = Buffer.concat([head, chunk]);
    if (head.length > OPUS_HEAD.channelsAt) break;
  }
  return head.indexOf('OpusHead') === OPUS_HEAD.at && head[OPUS_HEAD.channelsAt] === 1;
}
