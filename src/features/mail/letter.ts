import type { Language } from '@/domain/client'
import { LANGUAGE_PACKS } from '@/domain/mail/languages'
import { logoOf } from '@/features/photos/queries/logo'
import type { Shop } from '@/payload-types'
import { environment } from '@/platform/settings/environment'

/** What a message says. Every string is plain text, whoever typed it. */
export interface Letter {
  subject: string
  paragraphs: string[]
  facts?: [name: string, value: string][]
  /** Things to look at, each a link. */
  items?: { name: string; detail: string; url: string; picture?: string }[]
  button?: { label: string; url: string }
  smallPrint?: string
  unsubscribe?: { label: string; url: string }
  language?: Language
  /** What is in Spanish, whatever the language of the rest. */
  untranslated?: { subject?: string; body?: string }
}

/** A blank line starts a paragraph. */
export function paragraphsOf(text: string): string[] {
  return text.split(/\r?\n\s*\n/)
}

type Sender = Pick<Shop, 'name' | 'address' | 'phone' | 'email' | 'logo'>

const ENTITIES: Partial<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
  '\n': '<br>',
}

function escaped(text: string): string {
  return text.replace(/[&<>"'\n]/g, (character) => ENTITIES[character] ?? '')
}

function signature({ name, address, phone, email }: Sender): string {
  return [name, address, phone, email].filter(Boolean).join('\n')
}

// Mail programs want tables and inline styles, and load no fonts.
const INK = 'color:#27362f'
const SOFT = 'color:#55635b'
const DISPLAY = `font-family:Georgia,'Times New Roman',serif;font-weight:normal;${INK}`
const TEXT = "font-family:-apple-system,'Segoe UI',Helvetica,Arial,sans-serif;line-height:1.55"
const TABLE = 'role="presentation" width="100%" cellpadding="0" cellspacing="0"'
const BUNTING = ['#a9bfa3', '#d98a68', '#ecc574', '#b4cdd4']

/** A reference, a date or an amount, which a phone must not break in two. */
const SHORT_VALUE = 16

function factsHtml(facts: NonNullable<Letter['facts']>): string {
  const rows = facts.map(
    ([name, value]) =>
      `<tr><td style="padding:6px 12px 6px 0;${SOFT}">${escaped(name)}</td><td align="right" style="padding:6px 0;font-weight:bold${value.length <= SHORT_VALUE ? ';white-space:nowrap' : ''}">${escaped(value)}</td></tr>`,
  )
  return `<div style="margin:20px 0;padding:12px 20px;border-radius:16px;background:#e3ebdd"><table ${TABLE} style="font-size:15px;${INK}">${rows.join('')}</table></div>`
}

function itemsHtml(items: NonNullable<Letter['items']>): string {
  const rows = items.map(({ name, detail, url, picture }) => {
    const image = picture
      ? `<img src="${escaped(picture)}" alt="" width="88" height="110" style="display:block;border-radius:14px;object-fit:cover;background:#f0e6d4">`
      : ''
    return `<tr><td width="88" style="padding:6px 16px 6px 0">${image}</td><td style="padding:6px 0"><a href="${escaped(url)}" style="font-weight:bold;${INK}">${escaped(name)}</a><br><span style="font-size:15px;${SOFT}">${escaped(detail)}</span></td></tr>`
  })
  return `<table ${TABLE}>${rows.join('')}</table>`
}

function buttonHtml({ label, url }: NonNullable<Letter['button']>, help: string): string {
  return `<p style="margin:24px 0"><a href="${escaped(url)}" style="display:inline-block;padding:14px 28px;border-radius:999px;background:#3f6149;color:#ffffff;font-weight:bold;text-decoration:none">${escaped(label)}</a></p>
<p style="margin:0 0 12px;font-size:13px;${SOFT}">${escaped(help)}<br><span style="word-break:break-all">${escaped(url)}</span></p>`
}

/** The JPEG, because not every mail program reads WebP. One that loads no pictures shows the name. */
function markHtml(shop: Sender): string {
  const [logo, name] = [logoOf(shop), escaped(shop.name)]
  if (!logo) return name
  const image = `<img src="${escaped(environment().siteUrl + logo.jpeg)}" alt="${logo.spellsName ? name : ''}" height="56" style="max-width:100%;object-fit:contain;border-radius:10px">`
  return logo.spellsName ? image : `${image}<br>${name}`
}

export function letterHtml(letter: Letter, shop: Sender): string {
  const { subject, paragraphs, facts, items, button, smallPrint, unsubscribe, language = 'es' } = letter
  const lang = (part: 'subject' | 'body'): string => (letter.untranslated?.[part] ? ' lang="es"' : '')
  const bunting = [...BUNTING, ...BUNTING].map(
    (colour) => `<td height="8" style="background:${colour}"></td>`,
  )
  return `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title${lang('subject')}>${escaped(subject)}</title></head>
<body style="margin:0;background:#faf5ec;${TEXT};${INK}">
<table ${TABLE} style="background:#faf5ec"><tr><td align="center" style="padding:28px 14px">
<div style="max-width:540px;text-align:left;font-size:16px;overflow-wrap:anywhere;${TEXT}">
<p style="margin:0 0 18px;font-size:28px;text-align:center;${DISPLAY}">${markHtml(shop)}</p>
<div style="overflow:hidden;border:1px solid #e2d7c2;border-radius:24px;background:#fffdf8">
<table ${TABLE}><tr>${bunting.join('')}</tr></table>
<div style="padding:28px 26px 16px">
<h1${lang('subject')} style="margin:0 0 18px;font-size:27px;line-height:1.2;${DISPLAY}">${escaped(subject)}</h1>
${paragraphs.map((paragraph) => `<p${lang('body')} style="margin:0 0 14px">${escaped(paragraph)}</p>`).join('\n')}
${facts ? factsHtml(facts) : ''}
${items ? itemsHtml(items) : ''}
${button ? buttonHtml(button, LANGUAGE_PACKS[language].linkHelp) : ''}
${smallPrint ? `<p style="margin:0 0 12px;font-size:13px;${SOFT}">${escaped(smallPrint)}</p>` : ''}
${unsubscribe ? `<p style="margin:0 0 12px;font-size:13px"><a href="${escaped(unsubscribe.url)}" style="${SOFT}">${escaped(unsubscribe.label)}</a></p>` : ''}
</div></div>
<p style="margin:18px 0 0;font-size:13px;text-align:center;${SOFT}">${escaped(signature(shop))}</p>
</div></td></tr></table></body></html>`
}

export function letterText(letter: Letter, shop: Sender): string {
  const { paragraphs, facts, items = [], button, smallPrint, unsubscribe } = letter
  return [
    ...paragraphs,
    facts?.map(([name, value]) => `${name}: ${value}`).join('\n'),
    ...items.map(({ name, detail, url }) => `${name}\n${detail}\n${url}`),
    button && `${button.label}:\n${button.url}`,
    smallPrint,
    unsubscribe && `${unsubscribe.label}:\n${unsubscribe.url}`,
    `-- \n${signature(shop)}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}
