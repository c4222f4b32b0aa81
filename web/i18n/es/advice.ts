export const gone = 'Puede que ya no exista o que no tengas acceso.';
export const again = 'Inténtalo de nuevo en un momento.';
export const askAdmin = 'Habla con un administrador de tu empresa.';
export const otherName = 'Elige otro nombre.';
export const checkChannel = 'Revisa la conexión del canal e inténtalo de nuevo.';
