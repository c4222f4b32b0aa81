import type { profile as pt } from '../pt/profile.ts';

export const profile: typeof pt = {
  title: 'Mi perfil',
  description: 'Cómo te ven tus colegas y cómo entras en Balcão.',
  presence: {
    online: 'En línea',
    paused: 'En pausa',
    offline: 'Sin conexión',
  },
  pause: {
    start: 'Hacer una pausa',
    end: 'Volver de la pausa',
    started: 'Estás en pausa y no recibes nuevos tickets.',
    ended: 'Vuelves a recibir tickets.',
  },
  about: {
    title: 'Tus datos',
    emailHint: 'Solo un administrador puede cambiar el correo.',
    saved: 'Nombre guardado.',
  },
  picture: {
    choose: 'Elegir foto',
    change: 'Cambiar foto',
    remove: 'Quitar foto',
  },
  password: {
    action: 'Cambiar la contraseña',
    description: 'Al cambiarla, se cierra tu sesión en los demás dispositivos.',
    current: 'Contraseña actual',
    new: 'Nueva contraseña',
    changed: 'Contraseña cambiada.',
  },
  twoFactor: {
    title: 'Verificación en dos pasos',
    on: 'Activa',
    off: 'Desactivada',
    description:
      'Además de la contraseña, Balcão pide un código de la aplicación de autenticación de tu teléfono.',
    enable: 'Activar',
    disable: 'Desactivar',
    next: 'Continuar',
    prove: 'Para empezar, confirma que eres tú.',
    scan: 'Escanea el código QR con una aplicación de autenticación y escribe el código que muestre.',
    qr: 'Código QR para la aplicación de autenticación',
    secret: 'O escribe esta clave en la aplicación',
    disableTitle: 'Desactivar la verificación en dos pasos',
    disabled: 'Verificación en dos pasos desactivada.',
  },
  recovery: {
    title: 'Guarda tus códigos de recuperación',
    description:
      'Si te quedas sin el teléfono, cada uno sirve para entrar una vez. No se mostrarán de nuevo.',
    label: 'Códigos de recuperación',
    kept: 'Ya los guardé',
    left: 'Códigos de recuperación restantes: {{left}}',
    renew: 'Generar nuevos códigos',
  },
  sessions: {
    title: 'Dónde tienes sesión abierta',
    current: 'Este dispositivo',
    unknown: 'Dispositivo desconocido',
    detail: '{{address}} · último uso: {{moment}}',
    end: 'Cerrar',
    endOn: 'Cerrar la sesión en {{device}}',
    endOthers: 'Cerrar las demás',
  },
};
