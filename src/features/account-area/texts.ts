export const texts = {
  title: 'Tu cuenta',
  greeting: (firstName: string | null | undefined) => `Hola, ${firstName ?? 'Usuario'}`,
  thanks: 'Gracias por dar otra vida a la ropa de tus peques.',
  menu: 'Menú de tu cuenta',
  closeMenu: 'Cerrar el menú',
  sections: {
    impacto: 'Tu impacto',
    valoraciones: 'Tus valoraciones',
    datos: 'Datos de cuenta',
    password: 'Contraseña',
    admin: 'Admin Panel',
    contacto: 'Contacto',
  },
  waiting: {
    label: 'Pendiente de ti',
    offer: (amount: string) => `Tienes una oferta de ${amount} esperando tu respuesta.`,
    payment: (amount: string) => `Dinos cómo quieres cobrar tus ${amount}.`,
    leftovers: 'Dinos qué hacemos con las prendas que no nos quedamos.',
    several: (count: number) => `Tienes ${String(count)} valoraciones esperando tu respuesta.`,
    open: 'Responder',
    openAll: 'Verlas',
  },
  contact: {
    lead: '¿Alguna duda con tu valoración o con tu cuenta? Cuéntanos.',
    whatsapp: 'Escribir por WhatsApp',
    greeting: (name: string) =>
      name ? `Hola, soy ${name} y tengo una consulta.` : 'Hola, tengo una consulta.',
    hours: 'Horario de WhatsApp',
    phone: 'Teléfono',
    email: 'Email',
    page: 'Dirección, horario y formulario',
  },
}
