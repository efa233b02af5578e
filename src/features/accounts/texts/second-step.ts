// Only staff read these, so they have no other language.
export const secondStepTexts = {
  title: 'Verificación en dos pasos',
  code: 'Código de verificación',
  codeHint: 'Las 6 cifras de tu aplicación. Si no tienes el móvil, vale un código de recuperación.',
  states: {
    off: 'Además de la contraseña, al entrar te pediremos un código de una aplicación de tu móvil.',
    due: 'La tienda la exige a todo el personal. Actívala para seguir: necesitas tu móvil y un par de minutos.',
    on: 'Está activada: al entrar te pedimos un código de tu aplicación.',
  },
  broken: 'No se pudo guardar el cambio',
}
