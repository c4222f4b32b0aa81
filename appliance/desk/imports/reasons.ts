import type { ImportFault } from '../../contract/imports.ts';
import type { Language } from '../../contract/tenants.ts';

const SHOWN_LENGTH = 60;

/** `%` stands for the value. They are written here because the file of refused rows has them too. */
const REASONS: Record<ImportFault, Record<Language, string>> = {
  'no-name': { pt: 'Falta o nome', en: 'The name is missing', es: 'Falta el nombre' },
  'no-number': {
    pt: 'Falta o telefone',
    en: 'The phone number is missing',
    es: 'Falta el teléfono',
  },
  number: {
    pt: 'O telefone % não é válido',
    en: 'The phone number % is not valid',
    es: 'El teléfono % no es válido',
  },
  'no-area-code': {
    pt: 'O telefone % está sem DDD',
    en: 'The phone number % has no area code',
    es: 'El teléfono % no tiene código de área',
  },
  'rounded-number': {
    pt: 'A planilha arredondou o número % e perdeu dígitos. Formate a coluna como texto e digite-o de novo',
    en: 'The spreadsheet rounded the number % and lost digits. Format the column as text and type it again',
    es: 'La hoja redondeó el número % y perdió dígitos. Da formato de texto a la columna y escríbelo de nuevo',
  },
  email: {
    pt: 'O e-mail % não é válido',
    en: 'The email % is not valid',
    es: 'El correo % no es válido',
  },
  document: {
    pt: 'O CPF ou CNPJ % não é válido',
    en: 'The CPF or CNPJ % is not valid',
    es: 'El CPF o CNPJ % no es válido',
  },
  deal: {
    pt: 'Não dá para ter certeza do valor %. Escreva com os centavos, como 1.500,00',
    en: 'The amount % is not clear. Write it with its cents, as in 1,500.00',
    es: 'El valor % no está claro. Escríbelo con los centavos, como 1.500,00',
  },
  flag: {
    pt: 'Use sim ou não em vez de %',
    en: 'Use yes or no instead of %',
    es: 'Usa sí o no en vez de %',
  },
  wallet: {
    pt: 'A carteira % não identifica um usuário. Use o e-mail dele',
    en: 'The wallet % does not identify one user. Use their email',
    es: 'La cartera % no identifica a un usuario. Usa su correo',
  },
  lane: {
    pt: 'A etapa % não existe no seu CRM',
    en: 'Your CRM has no lane %',
    es: 'La etapa % no existe en tu CRM',
  },
  tag: {
    pt: 'A etiqueta % não existe, e a empresa já tem etiquetas demais para criá-la',
    en: 'The tag % does not exist, and the company has too many to create it',
    es: 'La etiqueta % no existe, y la empresa ya tiene demasiadas para crearla',
  },
  'damaged-text': {
    pt: 'O texto % perdeu os acentos. Salve a planilha original como CSV UTF-8 ou .xlsx',
    en: 'The text % has damaged characters. Save the original spreadsheet as CSV UTF-8 or .xlsx',
    es: 'El texto % perdió los acentos. Guarda la hoja original como CSV UTF-8 o .xlsx',
  },
  'formula-error': {
    pt: 'Uma célula tem o erro % em vez de um valor',
    en: 'A cell has the error % instead of a value',
    es: 'Una celda tiene el error % en vez de un valor',
  },
  'too-long': {
    pt: 'O texto % é longo demais',
    en: 'The text % is too long',
    es: 'El texto % es demasiado largo',
  },
  'too-many': {
    pt: 'A linha tem etiquetas ou campos adicionais demais',
    en: 'The row has too many tags or extra fields',
    es: 'La fila tiene demasiadas etiquetas o campos adicionales',
  },
  misaligned: {
    pt: 'As colunas não batem com o cabeçalho. Procure um separador ou aspas sobrando',
    en: 'The columns do not match the header. Look for a stray separator or quotation mark',
    es: 'Las columnas no coinciden con el encabezado. Busca un separador o comillas de más',
  },
};

export const shortened = (value: string) =>
  value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH - 1).toWellFormed()}…` : value;

export const reasonFor = (
  { fault, value }: { fault: ImportFault; value: string },
  language: Language,
) => REASONS[fault][language].replace('%', () => `“${shortened(value)}”`);
