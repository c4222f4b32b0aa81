/** A text without accents or capitals. The fancy letters of WhatsApp names become plain ones too. */
export const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Also on one line and trimmed, for comparing names: "Endereço " and "endereco" are one. */
export const foldLine = (text: string) => fold(text).replace(/\s+/g, ' ').trim();
