import type { LanguagePack } from './kinds'

export const es: LanguagePack = {
  locale: 'es-ES',
  messages: {
    received: {
      subject: 'Hemos recibido tu bolsa',
      body: 'Hola, {nombre}:\n\nTu ropa ya está en {tienda}. La revisaremos prenda a prenda y te escribiremos en cuanto tengamos la oferta. Suele llevarnos de una semana a un mes.',
    },
    offer: {
      subject: 'Tu valoración está lista',
      body: 'Hola, {nombre}:\n\nYa hemos revisado tu ropa y te ofrecemos {importe} por las prendas aceptadas. Puedes aceptar o rechazar la oferta desde el móvil.',
    },
    corrected: {
      subject: 'Hemos corregido tu oferta',
      body: 'Hola, {nombre}:\n\nHemos vuelto a revisar tu valoración y la oferta es ahora de {importe}. La anterior ya no vale, así que necesitamos tu respuesta de nuevo.',
    },
    nothingAccepted: {
      subject: 'Esta vez no hemos podido aceptar tu ropa',
      body: 'Hola, {nombre}:\n\nGracias por pensar en {tienda}. Hemos revisado tu bolsa y esta vez no podemos quedarnos con ninguna prenda.\n\nTe la guardamos para que la recojas o, si lo prefieres, la llevamos a reciclar.',
    },
    ibanChanged: {
      subject: 'Hemos guardado tu cuenta bancaria',
      body: 'Hola, {nombre}:\n\nTe pagaremos la valoración {referencia} en la cuenta que ves abajo.\n\nSi no nos la has dado tú, avísanos cuanto antes.',
    },
    paid: {
      subject: 'Te hemos pagado tu valoración',
      body: 'Hola, {nombre}:\n\nYa te hemos pagado {importe}. Si es por transferencia, puede tardar un par de días laborables en llegar.\n\nGracias por dar otra vida a esta ropa.',
    },
    credited: {
      subject: 'Ya tienes tu vale',
      body: 'Hola, {nombre}:\n\nHemos sumado {importe} a tu vale de {tienda}. No caduca: para gastarlo, dinos tu nombre o tu teléfono al pagar en la tienda.\n\nGracias por dar otra vida a esta ropa.',
    },
    returned: {
      subject: 'El banco ha devuelto tu transferencia',
      body: 'Hola, {nombre}:\n\nEl banco nos ha devuelto la transferencia de {importe} que hicimos a la cuenta que ves abajo, así que aún te debemos ese dinero.\n\nAbre tu valoración para darnos otra cuenta o elegir otra forma de cobrar.',
    },
    answerReminder: {
      subject: 'Tu oferta sigue esperando respuesta',
      body: 'Hola, {nombre}:\n\nNuestra oferta de {importe} por tu ropa sigue en pie. Puedes aceptarla o rechazarla desde el móvil.',
    },
    collectReminder: {
      subject: 'Aún tenemos ropa tuya en la tienda',
      body: 'Hola, {nombre}:\n\nTe guardamos en {tienda} las prendas que no hemos comprado. Pasa a por ellas antes de que termine el plazo, o dinos que prefieres que las reciclemos.',
    },
  },
  labels: {
    reference: 'Referencia',
    received: 'Prendas recibidas',
    accepted: 'Prendas aceptadas',
    amount: 'Importe',
    orInCredit: 'O en vale de la tienda',
    bonus: 'Bonificación',
    credit: 'Total en vale',
    answerBy: 'Plazo para responder',
    collectBy: 'Plazo para recoger',
    expectedOn: 'Valoración prevista',
    account: 'Cuenta',
    method: 'Forma de pago',
    efectivo: 'Efectivo en tienda',
    transferencia: 'Transferencia bancaria',
    vale: 'Vale de la tienda',
  },
  open: 'Ver mi valoración',
  answer: 'Ver la oferta y responder',
  afterDeadline: 'Pasado el plazo, podemos llevar a reciclar lo que no hayas recogido.',
  linkHelp: 'Si el botón no funciona, copia esta dirección en tu navegador:',
}
