// None of these greets by name: anyone can type a name beside someone else's address.
import type { LinkKind } from '@/domain/account'
import type { Localized } from '@/domain/locale'

export type MailedLink = Exclude<LinkKind, 'first_admin'>

type AboutShop = (values: { shop: string }) => string

interface Letters {
  /** A blank line in `body` starts a paragraph. */
  links: Record<MailedLink, { subject: AboutShop; body: AboutShop; button: string; smallPrint: string }>
  emailChanged: { subject: string; paragraphs: string[]; newEmail: string }
}

const es: Letters = {
  links: {
    confirm: {
      subject: ({ shop }) => `Confirma tu cuenta de ${shop}`,
      body: () =>
        'Solo falta un paso: confirma que este email es tuyo y podrás seguir tus valoraciones desde el móvil.',
      button: 'Confirmar mi cuenta',
      smallPrint:
        'El enlace sirve una vez, durante dos días. Si no te has registrado tú, ignora este mensaje.',
    },
    invite: {
      subject: ({ shop }) => `Tu cuenta en ${shop} te espera`,
      body: ({ shop }) =>
        `En ${shop} te hemos preparado una cuenta para que sigas tus valoraciones, respondas a las ofertas y elijas cómo cobrar.\n\nSolo tienes que elegir una contraseña.`,
      button: 'Activar mi cuenta',
      smallPrint: 'El enlace sirve una vez, durante dos semanas.',
    },
    recovery: {
      subject: () => 'Elige una contraseña nueva',
      body: ({ shop }) =>
        `Con este enlace puedes entrar en tu cuenta de ${shop} y elegir una contraseña nueva.`,
      button: 'Elegir contraseña',
      smallPrint: 'El enlace sirve una vez, durante dos horas. Si no lo esperabas, ignora este mensaje.',
    },
    email_change: {
      subject: () => 'Confirma tu nuevo email',
      body: ({ shop }) =>
        `Para usar esta dirección en tu cuenta de ${shop}, solo falta que la confirmes. Hasta entonces te escribiremos a la anterior.`,
      button: 'Confirmar el cambio',
      smallPrint:
        'El enlace sirve una vez, durante un día. Si no lo has pedido tú, en la web o en la tienda, ignora este mensaje.',
    },
  },
  emailChanged: {
    subject: 'El email de tu cuenta ha cambiado',
    paragraphs: [
      'A partir de ahora entrarás con la nueva dirección, y allí te escribiremos.',
      'Si no has hecho tú este cambio, avísanos cuanto antes.',
    ],
    newEmail: 'Nuevo email',
  },
}

const eu: Letters = {
  links: {
    confirm: {
      subject: ({ shop }) => `Berretsi ${shop} dendako zure kontua`,
      body: () =>
        'Urrats bakarra falta da: berretsi helbide elektroniko hau zurea dela, eta mugikorretik jarraitu ahal izango dituzu zure balorazioak.',
      button: 'Berretsi nire kontua',
      smallPrint:
        'Esteka behin bakarrik erabil daiteke, bi eguneko epean. Izena zuk eman ez baduzu, ez egin kasurik mezu honi.',
    },
    invite: {
      subject: ({ shop }) => `Zain duzu ${shop} dendako zure kontua`,
      body: ({ shop }) =>
        `${shop} dendan kontu bat prestatu dizugu, zure balorazioak ikusteko, eskaintzei erantzuteko eta nola kobratu aukeratzeko.\n\nPasahitz bat aukeratzea besterik ez duzu.`,
      button: 'Aktibatu nire kontua',
      smallPrint: 'Esteka behin bakarrik erabil daiteke, bi asteko epean.',
    },
    recovery: {
      subject: () => 'Aukeratu pasahitz berria',
      body: ({ shop }) =>
        `Esteka honen bidez, ${shop} dendako zure kontuan sartu eta pasahitz berria aukera dezakezu.`,
      button: 'Aukeratu pasahitza',
      smallPrint:
        'Esteka behin bakarrik erabil daiteke, bi orduko epean. Espero ez bazenuen, ez egin kasurik mezu honi.',
    },
    email_change: {
      subject: () => 'Berretsi zure helbide elektroniko berria',
      body: ({ shop }) =>
        `Helbide hau ${shop} dendako zure kontuan erabiltzeko, berrestea besterik ez da falta. Bitartean, aurreko helbidera idatziko dizugu.`,
      button: 'Berretsi aldaketa',
      smallPrint:
        'Esteka behin bakarrik erabil daiteke, egun bateko epean. Zuk eskatu ez baduzu, webgunean edo dendan, ez egin kasurik mezu honi.',
    },
  },
  emailChanged: {
    subject: 'Zure kontuko helbide elektronikoa aldatu da',
    paragraphs: [
      'Hemendik aurrera helbide berriarekin sartuko zara, eta hara idatziko dizugu.',
      'Aldaketa zuk egin ez baduzu, jakinarazi lehenbailehen.',
    ],
    newEmail: 'Helbide berria',
  },
}

export const letters: Localized<Letters> = { es, eu }
