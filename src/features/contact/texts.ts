export const texts = {
  name: 'Nombre',
  phone: 'Teléfono (opcional)',
  email: 'Email',
  message: 'Mensaje',
  trap: 'Deja este campo en blanco',
  send: 'Enviar mensaje',
  sending: 'Enviando…',
  about: (reference: string) => `Hola, me interesa la prenda ${reference}. ¿Sigue disponible?`,
  sent: { title: '¡Mensaje recibido!', text: 'Gracias por escribirnos. Te contestaremos lo antes posible.' },
  broken: 'No se pudo enviar el mensaje. Vuelve a intentarlo en un momento',
  needsScript: 'Para enviar este formulario hay que activar JavaScript.',
  privacy: (controller: string) =>
    `${controller} usará tus datos solo para contestarte. Puedes consultarlos, corregirlos o pedir que se borren, como explica la`,
  privacyLink: 'política de privacidad',
  map: {
    title: 'Mapa de la tienda',
    notice: 'El mapa es de Google, que al cargarlo recibe tu dirección IP y puede guardar cookies.',
    show: 'Mostrar el mapa',
    open: 'Abrir en Google Maps',
  },
}
