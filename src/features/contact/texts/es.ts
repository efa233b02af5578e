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
  privacy: (controller: string) =>
    `${controller} usará tus datos solo para contestarte. Puedes consultarlos, corregirlos o pedir que se borren, como explica la`,
  privacyLink: 'política de privacidad',
}
