import { expect, test } from 'vitest'

import { unreadMessages } from '@/features/contact/queries/inbox'
import { sendMessage } from '@/features/contact/use-cases/send-message'

import { staff } from '../support/records'
import { everythingStored, payload, req, rows } from '../support/shop'

const form = (fields = {}) => ({
  name: 'Prueba',
  phone: '',
  email: 'visita@example.com',
  message: 'Hola',
  website: '',
  ...fields,
})

test('whoever fills in the hidden field is thanked, and nothing is stored or sent', async () => {
  const before = await everythingStored()
  await sendMessage(req, form({ website: 'https://example.com' }))
  expect(await everythingStored()).toEqual(before)
})

test.each([
  [{ name: ' ' }, 'El nombre es obligatorio'],
  [{ message: '' }, 'El mensaje es obligatorio'],
  [{ message: 'a'.repeat(3001) }, 'caben 3.000 caracteres'],
  [{ phone: 'luego' }, 'El teléfono no es válido'],
  [{ email: 'a@example.com\r\nBcc: b@example.com' }, 'El email no es válido'],
])('bad input is refused: case %#', (fields, complaint) =>
  expect(sendMessage(req, form(fields))).rejects.toThrow(complaint),
)

test('while the shop has no address its staff are told, and the message is unread until opened', async () => {
  await sendMessage(req, form({ name: 'Dos\r\nlíneas', read: true }))
  expect(await rows('select "to", subject from mails')).toEqual([
    { to: staff.req.user.email, subject: 'Mensaje de Dos líneas desde la web' },
  ])
  const { total, oldest } = await unreadMessages(req)
  expect(total).toBe(1)

  const data = { read: true, message: 'Otra cosa' }
  const opened = await payload.update({
    collection: 'messages',
    id: oldest[0].id,
    data,
    overrideAccess: false,
    req: staff.req,
  })
  expect([opened.message, (await unreadMessages(req)).total]).toEqual(['Hola', 0])
})

test('a message that is sent again is stored once, and another text is a new one', async () => {
  const send = (message) => sendMessage(req, form({ email: 'otra@example.com', message }))
  for (const message of ['Uno', 'Uno', 'Dos']) await send(message)
  expect(await rows("select message from messages where email = 'otra@example.com' order by id")).toEqual([
    { message: 'Uno' },
    { message: 'Dos' },
  ])
})

test('a message that is sent twice at the same moment is stored once', async () => {
  const send = () => sendMessage(req, form({ email: 'doble@example.com' }))
  await Promise.all([send(), send()])
  expect(await rows("select from messages where email = 'doble@example.com'")).toHaveLength(1)
})

test('the inbox is searched without minding case, accents or the spaces in a phone', async () => {
  await sendMessage(req, form({ name: 'Íñigo Muñoz', phone: '600 12 34 56', message: '¿Tenéis pelele?' }))
  const found = async (like) =>
    (await payload.find({ collection: 'messages', where: { search: { like } } })).docs.map(({ name }) => name)
  for (const typed of ['INIGO munoz', 'teneis', '600123 456'])
    expect(await found(typed)).toEqual(['Íñigo Muñoz'])
  expect(await found('%')).toEqual([])
})
