export const gone = 'Talvez tenha havido uma exclusão, ou você não tem acesso.';
export const again = 'Tente de novo em instantes.';
export const askAdmin = 'Fale com um administrador da sua empresa.';
export const otherName = 'Escolha outro nome.';
export const checkChannel = 'Confira a conexão do canal e tente de novo.';
