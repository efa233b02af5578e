import { LinkFeature } from '@payloadcms/richtext-lexical'
import type { TextField } from 'payload'

import { wholeAddress } from '@/domain/link'
import { withLabelsIn } from '@/platform/internals/label-slots'

/** Judged with the whole text: the link's drawer would hold an old complaint against a quick Enter. */
const address: TextField = {
  name: 'url',
  label: 'Dirección',
  type: 'text',
  required: true,
  hooks: {
    beforeChange: [
      ({ value }: { value?: unknown }) =>
        typeof value === 'string' ? (wholeAddress(value) ?? value) : value,
    ],
  },
}

/** The editor's links. Payload's own field would keep `www.example.org`, which a browser takes for a page of ours. */
export function links(): ReturnType<typeof LinkFeature> {
  return LinkFeature({
    enabledCollections: [],
    fields: ({ defaultFields }) =>
      defaultFields.map((field) => (field.name === 'url' ? address : withLabelsIn(field, 'afterInput'))),
  })
}
