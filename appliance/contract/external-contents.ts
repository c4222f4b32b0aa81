import { z } from 'zod';
import { WebAddress } from './fields.ts';
import { limits } from './limits.ts';

// The parts of WhatsApp's Cloud API objects that any channel can carry.

const Text = z.object({ text: z.string().trim().min(1).max(limits.messageLength) });
const Label = z.string().trim().min(1).max(limits.buttons.length);
const ChoiceId = z.coerce.string<string>().max(256).optional();
const choice = (title: typeof Label) => z.object({ id: ChoiceId, title });
const Link = z.object({ link: WebAddress, filename: z.string().max(255).optional() });
const media = { image: Link.optional(), video: Link.optional(), document: Link.optional() };

export const Medium = z.object(media);
export type Medium = z.infer<typeof Medium>;

const framed = {
  header: Medium.extend({ text: z.string().max(limits.wordingLength).optional() }).optional(),
  body: Text,
  footer: Text.optional(),
};

const CardLabel = Label.max(limits.cards.label);
const linkTo = (label: typeof Label) => z.object({ display_text: label, url: WebAddress });

const Card = z.object({
  header: z.object({ image: Link }),
  body: z.object({ text: Text.shape.text.max(limits.cards.text) }),
  action: z.object({
    parameters: linkTo(CardLabel).optional(),
    buttons: z.array(z.object({ quick_reply: choice(CardLabel) })).default([]),
  }),
});

const Interactive = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('button'),
    ...framed,
    action: z.object({
      buttons: z
        .array(z.object({ reply: choice(Label) }))
        .min(1)
        .max(limits.buttons.max),
    }),
  }),
  z.object({
    type: z.literal('list'),
    ...framed,
    action: z.object({
      sections: z
        .array(z.object({ rows: z.array(choice(Label)).min(1) }))
        .min(1)
        .refine((sections) => sections.flatMap(({ rows }) => rows).length <= limits.buttons.max, {
          error: `A list has at most ${limits.buttons.max} rows`,
        }),
    }),
  }),
  z.object({
    type: z.literal('cta_url'),
    ...framed,
    action: z.object({ parameters: linkTo(Label) }),
  }),
  z.object({
    type: z.literal('carousel'),
    body: Text,
    action: z.object({ cards: z.array(Card).min(limits.cards.min).max(limits.cards.max) }),
  }),
]);
export type Interactive = z.infer<typeof Interactive>;

const Printed = z.object({ fallback_value: z.string() });

const Parameter = Medium.extend({
  parameter_name: z.string().optional(),
  text: z.coerce.string<string>().optional(),
  payload: ChoiceId,
  currency: Printed.optional(),
  date_time: Printed.optional(),
});

const TemplateCall = z.object({
  name: z.string().min(1).max(512),
  language: z.object({ code: z.string().min(1).max(20) }),
  components: z
    .array(
      z.object({
        type: z.string().toLowerCase(),
        index: z.coerce.string<string>().optional(),
        parameters: z.array(Parameter).max(50).default([]),
      }),
    )
    .max(20)
    .default([]),
});
export type TemplateCall = z.infer<typeof TemplateCall>;

/** They are read apart, so that a refusal names the field and not the union. */
export const contentShapes = { Interactive, TemplateCall };
