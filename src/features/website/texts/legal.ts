// What a new shop's legal pages say, as Markdown. Each line that names a detail can be left out by itself.
import { ALERT_MONTHS, DAYS_TO_CONFIRM } from '@/domain/alerts'
import type { LegalSlug } from '@/domain/legal'
import { KEPT } from '@/domain/privacy'

const OWNER = `- Nombre comercial: {nombre}
- Titular: {titular}
- NIF: {nif}
- Domicilio: {direccion}
- Email: {email}
- Teléfono: {telefono}`

const NOTICE = `## Quién está detrás de esta web

En cumplimiento del artículo 10 de la Ley 34/2002, de servicios de la sociedad de la información, estos son los datos de quien gestiona {web}:

${OWNER}
- Datos registrales: {registro}

También puedes escribirnos desde la [página de contacto](/contacto).

## Para qué sirve

Esta web es el escaparate de una tienda física de ropa de bebé de segunda mano. Aquí no se vende ni se cobra nada: las compras se hacen en la tienda. Si nos traes ropa, puedes seguir su valoración desde tu cuenta.

## Prendas y precios

Las prendas son usadas y de cada una suele haber una sola unidad, así que puede haberse vendido cuando vengas. Los precios están en euros e incluyen los impuestos. En el outlet, el precio tachado es el que la prenda tenía antes en nuestra tienda.

## Devoluciones

Puedes devolver una prenda durante 30 días si está sin usar, conserva la etiqueta y traes el tique. Esto no limita los derechos que la ley te reconoce como persona consumidora.

## Tu cuenta

Tu cuenta es personal. Guarda bien tu contraseña y avísanos si crees que alguien más la conoce. Cuando aceptas una valoración, nos vendes las prendas aceptadas por el importe que figura en ella.

## Textos e imágenes

Los textos y las fotografías de esta web no pueden usarse con fines comerciales sin permiso. Las marcas de las prendas pertenecen a sus titulares y solo se citan para describirlas.

## Enlaces a otros sitios

No respondemos del contenido de los sitios ajenos que enlazamos, como mapas o redes sociales.

## Ley aplicable

Esta web se rige por la ley española. Si eres una persona consumidora, puedes acudir a los juzgados de tu domicilio.`

/** Part of the starting policy, and added under any policy that does not have the word in `name`. */
export const ALERTS_PRIVACY = {
  name: 'Avísame',
  title: 'Si pides un aviso de novedades («Avísame»)',
  paragraphs: [
    'Guardamos tu email y las tallas que elijas, o el mes de nacimiento de tu peque, nunca su nombre. Los usamos solo para elegir qué prendas enseñarte, en un email a la semana como mucho. Lo hacemos con tu consentimiento, que das al confirmar el enlace que te enviamos o al guardar el aviso en tu cuenta.',
    `Puedes retirarlo desde cualquiera de esos emails o desde tu cuenta, y el aviso se borra en el acto. También se borra solo: a los ${String(DAYS_TO_CONFIRM)} días si no lo confirmas, cuando tu peque cumple ${String(ALERT_MONTHS)} meses o, si es por tallas, a los ${String(ALERT_MONTHS)} meses de confirmarlo.`,
  ],
}

const PRIVACY = `Tratamos tus datos conforme al Reglamento General de Protección de Datos (RGPD) y a la Ley Orgánica 3/2018. Pedimos los justos y no los vendemos a nadie.

## Quién es responsable

${OWNER}

## Qué datos tratamos y para qué

- **Si nos escribes:** tu nombre, tu email, tu mensaje y, si lo das, tu teléfono. Los usamos para contestarte, con tu consentimiento.
- **Si creas una cuenta:** tu nombre y apellidos, email, teléfono y fecha de nacimiento. Los necesitamos para darte el servicio que nos pides.
- **Si nos vendes ropa:** tus datos de contacto y, para el documento de compra, tu domicilio y tu NIF; tus valoraciones, tus respuestas y, si cobras por transferencia, el IBAN y su titular. Los necesitamos para cumplir nuestro acuerdo y nuestras obligaciones fiscales y contables.
- **Si usas un formulario:** tu dirección IP, durante un tiempo breve, por nuestro interés legítimo en frenar abusos.

No elaboramos perfiles ni tomamos decisiones automatizadas sobre ti.

## ${ALERTS_PRIVACY.title}

${ALERTS_PRIVACY.paragraphs.join('\n\n')}

## Cuánto tiempo los guardamos

- **Tu cuenta, tu ficha y tus valoraciones:** hasta que nos pidas borrarlas.
- **Los datos fiscales y contables:** la ley nos obliga a conservarlos **${String(KEPT.documentYears)} años**. Si pides el borrado, tus documentos de compra quedan bloqueados, solo para la contabilidad, hasta que cumplen ese plazo. Entonces les quitamos tus datos.
- **Los mensajes del formulario de contacto:** ${String(KEPT.messageMonths)} meses.
- **El registro de los emails que te enviamos:** ${String(KEPT.mailDays)} días.
- **Una cuenta que no llegas a confirmar:** ${String(KEPT.unconfirmedAccountDays)} días.

Lo que borramos sigue en nuestras copias de seguridad unas semanas, hasta que se renuevan.

## Quién más los ve

Nuestro banco, para pagarte; nuestra asesoría y los proveedores de alojamiento y de correo, que trabajan por encargo nuestro; y las administraciones, cuando la ley lo exige. Si hablas con nosotros por WhatsApp o Instagram, o abres el mapa, esos servicios tratan tus datos según sus propias políticas, y pueden hacerlo fuera de la Unión Europea.

## Tus derechos

Tienes derecho de **acceso, rectificación, supresión, limitación, oposición y portabilidad**, y a retirar tu consentimiento cuando quieras. Pídenoslo en la tienda o desde la [página de contacto](/contacto) y te responderemos en el plazo de un mes.

También puedes pedirlo escribiendo a {email}.

Si tienes cuenta, puedes descargar tus datos y pedir que los borremos en [Privacidad](/cuenta?section=privacidad). El borrado espera a que se cierren tus valoraciones y a que pasen ${String(KEPT.returnDays)} días desde tu última transferencia, por si el banco la devuelve, y mientras tanto puedes echarte atrás. De ellas quedan las prendas y los importes, sin tu nombre.

Si crees que no lo hemos hecho bien, puedes reclamar ante la [Agencia Española de Protección de Datos](https://www.aepd.es).`

const COOKIES = `Las cookies, y otras formas de almacenamiento parecidas, son pequeños datos que una web guarda en tu navegador. Esto es todo lo que guarda la de {nombre}.

## Técnicas

Son necesarias para que la web funcione y no requieren tu consentimiento.

- **payload-token:** mantiene tu sesión abierta. Se crea al iniciar sesión y desaparece cuando la cierras, o a los 42 días.
- **berriro-role:** permite que el menú muestre que has iniciado sesión. Dura lo mismo que la anterior.
- **berriro-signup:** reconoce el navegador en el que creaste la cuenta cuando abres el enlace de confirmación. Dura 2 días.
- **berriro-notice:** lleva de una página a la siguiente un aviso, como el de que has cerrado la sesión. Dura 1 minuto.
- **cookies-accepted:** recuerda si has aceptado o rechazado las cookies de terceros. Se guarda en tu navegador hasta que lo borres.

## De personalización

No usamos ninguna con quienes visitan la web. La zona de gestión recuerda algunas preferencias del personal de la tienda.

## De análisis y publicidad

No usamos ninguna. No medimos tus visitas ni te seguimos por otras webs.

## De terceros

El mapa de la página de contacto es de Google Maps. Solo se carga si aceptas las cookies o pulsas «Mostrar el mapa». Entonces Google recibe tu dirección IP y puede guardar sus propias cookies, según su [política de cookies](https://policies.google.com/technologies/cookies?hl=es).

La imagen de alguna prenda puede estar alojada en otra web, que recibe tu dirección IP al mostrarla. Instagram y WhatsApp son simples enlaces: no reciben nada hasta que los pulsas.

## Cómo cambiar de opinión

Pulsa «Preferencias de cookies», al pie de cualquier página, y elige de nuevo. Las cookies que Google ya haya guardado se borran desde los ajustes de tu navegador.`

export const STARTING_TEXTS: Record<LegalSlug, { title: string; markdown: string }> = {
  'aviso-legal': { title: 'Aviso legal', markdown: NOTICE },
  privacidad: { title: 'Política de privacidad', markdown: PRIVACY },
  cookies: { title: 'Política de cookies', markdown: COOKIES },
}
