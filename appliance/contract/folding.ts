/** A text without accents or capitals. The fancy letters of WhatsApp names become plain ones too. */
export const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
