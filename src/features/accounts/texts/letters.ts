import type { LinkKind } from '@/domain/account'
import type { Letter } from '@/features/mail/letter'

export type MailedLink = Exclude<LinkKind, 'first_admin'>

// None of these greets by name: anyone can type a name beside someone else's address.
export function linkLetter(kind: MailedLink, url: string, shopName: string): Letter {
  const letters: Record<MailedLink, Letter> = {
    confirm: {
      subject: `Confirma tu cuenta de ${shopName}`,
      paragraphs: [
        'Solo falta un paso: confirma que este email es tuyo y podrás seguir tus valoraciones desde el móvil.',
      ],
      button: { label: 'Confirmar mi cuenta', url },
      smallPrint:
        'El enlace sirve una vez, durante dos días. Si no te has registrado tú, ignora este mensaje.',
    },
    invite: {
      subject: `Tu cuenta en ${shopName} te espera`,
      paragraphs: [
        `En ${shopName} te hemos preparado una cuenta para que sigas tus valoraciones, respondas a las ofertas y elijas cómo cobrar.`,
        'Solo tienes que elegir una contraseña.',
      ],
      button: { label: 'Activar mi cuenta', url },
      smallPrint: 'El enlace sirve una vez, durante dos semanas.',
    },
    recovery: {
      subject: 'Elige una contraseña nueva',
      paragraphs: [
        `Con este enlace puedes entrar en tu cuenta de ${shopName} y elegir una contraseña nueva.`,
      ],
      button: { label: 'Elegir contraseña', url },
      smallPrint: 'El enlace sirve una vez, durante dos horas. Si no lo esperabas, ignora este mensaje.',
    },
    email_change: {
      subject: 'Confirma tu nuevo email',
      paragraphs: [
        `Para usar esta dirección en tu cuenta de ${shopName}, solo falta que la confirmes. Hasta entonces te escribiremos a la anterior.`,
      ],
      button: { label: 'Confirmar el cambio', url },
      smallPrint:
        'El enlace sirve una vez, durante un día. Si no lo has pedido tú, en la web o en la tienda, ignora este mensaje.',
    },
  }
  return letters[kind]
}

export function emailChangedLetter(newEmail: string): Letter {
  return {
    subject: 'El email de tu cuenta ha cambiado',
    paragraphs: [
      'A partir de ahora entrarás con la nueva dirección, y allí te escribiremos.',
      'Si no has hecho tú este cambio, avísanos cuanto antes.',
    ],
    facts: [['Nuevo email', newEmail]],
  }
}
