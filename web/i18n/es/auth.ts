import type { auth as pt } from '../pt/auth.ts';

export const auth: typeof pt = {
  login: {
    title: 'Entrar',
    description: 'Qué bueno tenerte de vuelta.',
    submit: 'Entrar',
    forgot: '¿La olvidaste? Pide un enlace de acceso a un administrador.',
    recover: 'Olvidé mi contraseña',
    signUp: 'Crear una empresa',
    success: '¡Sesión iniciada!',
  },
  notSetUp: {
    title: 'Falta crear tu empresa',
    description:
      'Abre el enlace de un solo uso que aparece en la terminal donde se inició Balcão. Se parece a este:',
    lost: '¿Perdiste el enlace? Reinicia Balcão para recibir otro.',
  },
  company: {
    title: 'Te damos la bienvenida a Balcão',
    description: 'Crea tu empresa y la cuenta que la administrará.',
    name: 'Nombre de la empresa',
    yourName: 'Tu nombre',
    country: 'País',
    language: 'Idioma de los clientes',
    timeZone: 'Zona horaria',
    submit: 'Crear empresa',
  },
  password: {
    title: 'Hola, {{name}}',
    description: 'Elige tu contraseña para entrar en {{company}}.',
    submit: 'Guardar contraseña y entrar',
  },
  spent: {
    title: 'Este enlace ya no sirve',
    description:
      'Ya se usó o caducó. Si ya elegiste una contraseña, solo tienes que entrar. Si no, pide un enlace nuevo a quien te lo envió.',
    action: 'Ir al inicio de sesión',
  },
  code: {
    label: 'Código de verificación',
    hint: 'Los 6 dígitos de la aplicación de autenticación, o un código de recuperación.',
  },
};
