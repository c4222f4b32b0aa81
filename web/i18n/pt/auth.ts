export const auth = {
  login: {
    title: 'Entrar',
    description: 'Que bom ter você de volta.',
    submit: 'Entrar',
    forgot: 'Esqueceu? Peça um link de acesso a um administrador.',
    recover: 'Esqueci minha senha',
    signUp: 'Criar uma empresa',
    success: 'Login realizado com sucesso!',
  },
  notSetUp: {
    title: 'Falta criar a sua empresa',
    description:
      'Abra o link de uso único que aparece no terminal onde o Balcão foi iniciado. Ele é parecido com este:',
    lost: 'Perdeu o link? Reinicie o Balcão para receber outro.',
  },
  company: {
    title: 'Boas-vindas ao Balcão',
    description: 'Crie a sua empresa e a sua conta de administrador.',
    name: 'Nome da empresa',
    yourName: 'Seu nome',
    country: 'País',
    language: 'Idioma dos clientes',
    timeZone: 'Fuso horário',
    submit: 'Criar empresa',
  },
  password: {
    title: 'Olá, {{name}}',
    description: 'Escolha a sua senha para entrar em {{company}}.',
    submit: 'Salvar senha e entrar',
  },
  spent: {
    title: 'Este link não vale mais',
    description:
      'Ele já foi usado ou expirou. Se você já escolheu uma senha, é só entrar. Se não, peça um novo link a quem o enviou.',
    action: 'Ir para o login',
  },
  code: {
    label: 'Código de verificação',
    hint: 'Os 6 dígitos do aplicativo autenticador, ou um código de recuperação.',
  },
};
