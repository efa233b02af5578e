import type { Localized } from '@/domain/locale'
import { formatEuros } from '@/domain/money'

const es = {
  title: 'Tu cuenta',
  greeting: ({ name }: { name: string }) => `Hola, ${name || 'Usuario'}`,
  thanks: 'Gracias por dar otra vida a la ropa de tus peques.',
  menu: 'Menú de tu cuenta',
  closeMenu: 'Cerrar el menú',
  sections: {
    impacto: 'Tu impacto',
    valoraciones: 'Tus valoraciones',
    vale: 'Tu vale',
    avisos: 'Avísame',
    datos: 'Datos de cuenta',
    password: 'Contraseña',
    privacidad: 'Privacidad',
    admin: 'Admin Panel',
    contacto: 'Contacto',
  },
  waiting: {
    label: 'Pendiente de ti',
    offer: ({ cents }: { cents: number }) =>
      `Tienes una oferta de ${formatEuros(cents)} esperando tu respuesta.`,
    payment: ({ cents }: { cents: number }) => `Dinos cómo quieres cobrar tus ${formatEuros(cents)}.`,
    leftovers: 'Dinos qué hacemos con las prendas que no nos quedamos.',
    several: ({ count }: { count: number }) => `Tienes ${String(count)} valoraciones esperando tu respuesta.`,
    open: 'Responder',
    openAll: 'Verlas',
  },
  unlinked: {
    title: 'La tienda va a vincular tu cuenta',
    text: 'Si ya nos has traído ropa, verás aquí tus valoraciones en cuanto comprobemos que eres tú. No tienes que hacer nada.',
    contact: 'Hablar con la tienda',
  },
  contact: {
    lead: '¿Alguna duda con tu valoración o con tu cuenta? Cuéntanos.',
    whatsapp: 'Escribir por WhatsApp',
    greeting: ({ name }: { name: string }) =>
      name ? `Hola, soy ${name} y tengo una consulta.` : 'Hola, tengo una consulta.',
    hours: 'Horario de WhatsApp',
    phone: 'Teléfono',
    email: 'Email',
    page: 'Dirección, horario y formulario',
  },
}

const eu: typeof es = {
  title: 'Zure kontua',
  greeting: ({ name }) => (name ? `Kaixo, ${name}` : 'Kaixo'),
  thanks: 'Eskerrik asko zure txikien arropari beste bizitza bat emateagatik.',
  menu: 'Zure kontuaren menua',
  closeMenu: 'Itxi menua',
  sections: {
    impacto: 'Zure eragina',
    valoraciones: 'Zure balorazioak',
    vale: 'Zure balea',
    avisos: 'Abisatu',
    datos: 'Kontuaren datuak',
    password: 'Pasahitza',
    privacidad: 'Pribatutasuna',
    admin: 'Kudeaketa',
    contacto: 'Kontaktua',
  },
  waiting: {
    label: 'Zure zain',
    offer: ({ cents }) => `Eskaintza bat duzu zure erantzunaren zain: ${formatEuros(cents)}.`,
    payment: ({ cents }) => `${formatEuros(cents)} dituzu kobratzeko. Esaguzu nola nahi dituzun.`,
    leftovers: 'Esaguzu zer egin behar dugun onartu ez ditugun jantziekin.',
    several: ({ count }) => `${String(count)} balorazio dituzu zure erantzunaren zain.`,
    open: 'Erantzun',
    openAll: 'Ikusi',
  },
  unlinked: {
    title: 'Dendak zure kontua lotuko du',
    text: 'Lehendik arropa ekarri badiguzu, hemen ikusiko dituzu zure balorazioak, zeu zarela egiaztatu bezain laster. Ez duzu ezer egin behar.',
    contact: 'Hitz egin dendarekin',
  },
  contact: {
    lead: 'Zalantzarik duzu zure balorazioari edo kontuari buruz? Esaguzu.',
    whatsapp: 'Idatzi WhatsApp bidez',
    greeting: ({ name }) => (name ? `Kaixo, ${name} naiz, eta galdera bat dut.` : 'Kaixo, galdera bat dut.'),
    hours: 'WhatsApp bidezko arretaren ordutegia',
    phone: 'Telefonoa',
    email: 'Helbide elektronikoa',
    page: 'Helbidea, ordutegia eta formularioa',
  },
}

export const areaTexts: Localized<typeof es> = { es, eu }
