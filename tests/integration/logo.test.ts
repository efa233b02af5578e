import sharp from 'sharp'
import { expect, test } from 'vitest'

import { sealLetter } from '@/features/mail/use-cases/queue-mail'
import { printReceipt, printRequest } from '@/features/printing/queries/documents'
import { downloadDocument } from '@/features/purchase-documents/queries/download-document'

import { readPdfText } from '../support/pdf'
import { closedBag } from '../support/personal-data'
import { newClient, staff } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { identifyShop } from '../support/shop-details'

await identifyShop()
const bag = await closedBag(await newClient())
const { name } = await payload.findGlobal({ slug: 'shop' })

test.each([
  ['square', 200, true],
  ['wide', 800, false],
])('a %s logo heads mail and papers', async (_, width, besideName) => {
  const data = await sharp({ create: { width, height: 200, channels: 3, background: '#000' } })
    .png()
    .toBuffer()
  const file = { data, size: data.length, mimetype: 'image/png', name: 'logo.png' }
  const logo = await payload.create({ collection: 'photos', data: {}, file })
  await payload.updateGlobal({ slug: 'shop', data: { logo: logo.id } })

  const { content } = await sealLetter(req, { subject: 'Prueba', paragraphs: [] })
  const { html } = JSON.parse(payload.decrypt(content))
  expect(html).toContain(`/fotos/${logo.filename}" alt="${besideName ? '' : name}"`)

  const receipt = await printReceipt(staff, bag, printRequest.parse({}))
  expect((await readPdfText(receipt))[0].startsWith(name)).toBe(besideName)
  const [{ id }] = await rows('select id from purchase_documents')
  const document = await downloadDocument(staff.req, id)
  for (const pdf of [receipt, Buffer.from(await document.arrayBuffer())])
    expect(pdf.toString('latin1')).toContain(`/Width ${width}`)
})
