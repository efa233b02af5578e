import { allow } from '../access/rules'
import { defineCollection } from './define'

/** A garment that has been photographed for the web, until it is published or dropped. */
export const ListingDrafts = defineCollection({
  slug: 'listing-drafts',
  timestamps: false,
  admin: { hidden: true },
  access: allow({}),
  fields: [
    { name: 'garment', type: 'relationship', relationTo: 'garments', required: true, unique: true },
    // Made by the device for each photo that it takes, so a retake has a new one.
    { name: 'uid', type: 'text', required: true, unique: true },
    // Empty until it has been uploaded.
    { name: 'photo', type: 'relationship', relationTo: 'photos' },
  ],
})
