import { LinkFeature } from '@payloadcms/richtext-lexical'

import { linkSchema } from '@/domain/link'

import { ruledText } from './text'

/** The editor's links. Payload's own field would keep `www.example.org`, which a browser takes for a page of ours. */
export function links(): ReturnType<typeof LinkFeature> {
  const address = ruledText(linkSchema, { name: 'url', label: 'Dirección', required: true })
  return LinkFeature({
    enabledCollections: [],
    fields: ({ defaultFields }) => defaultFields.map((field) => (field.name === 'url' ? address : field)),
  })
}
