import { refusalsFrom } from '@/domain/refusal'

export const FILL_EVERYTHING = 'Por favor completa todos los campos'

export const refusal = refusalsFrom({
  wrong_credentials: { text: 'Email o contraseña incorrectos', field: 'password' },
  bad_link: { text: 'Enlace no válido o caducado' },
  passwords_differ: { text: 'Las contraseñas no coinciden', field: 'repeat' },
  current_password_needed: { text: 'Para cambiar la contraseña hace falta la actual: hazlo desde tu cuenta' },
})

export const texts = {
  email: 'Email',
  password: 'Contraseña',
  showPassword: 'Mostrar',
  hidePassword: 'Ocultar',
  minimum: (length: number) => `Mínimo ${String(length)} caracteres`,
  signIn: {
    title: 'Acceder',
    lead: 'Sigue tus valoraciones, responde a las ofertas y elige cómo cobrar.',
    submit: 'Iniciar sesión',
    welcome: '¡Bienvenido de vuelta!',
    broken: 'Error inesperado al iniciar sesión',
  },
  signOut: { label: 'Cerrar sesión', done: 'Sesión cerrada', broken: 'No se pudo cerrar la sesión' },
  link: {
    title: 'Ya casi estás',
    lead: 'Pulsa el botón para terminar. Así nos aseguramos de que eres tú quien abre el enlace.',
    submit: 'Continuar',
    working: 'Verificando acceso…',
    broken: 'Error inesperado durante la verificación',
    failed: 'No hemos podido verificar tu acceso',
    invalid: 'Enlace no válido o caducado',
    askAgain: 'Cada enlace sirve una sola vez y dura poco. Solicita uno nuevo y ábrelo cuando te llegue.',
    home: 'Volver al inicio',
  },
  firstAdmin: {
    title: 'Crea la cuenta de la tienda',
    lead: 'Con ella entrarás en la zona de gestión. Este enlace solo sirve una vez.',
    submit: 'Crear la cuenta',
  },
  setPassword: {
    title: 'Elige tu contraseña',
    repeat: 'Confirmar contraseña',
    submit: 'Guardar contraseña',
    done: '¡Contraseña configurada exitosamente!',
    broken: 'Error inesperado al configurar la contraseña',
  },
}
