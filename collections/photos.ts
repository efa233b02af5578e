import type { ImageSize } from 'payload'

import { PHOTO_TYPES } from '@/domain/photos'
import { refreshSite } from '@/platform/page-cache/refresh-site'
import { servePhoto } from '@/platform/storage/photos'

import { allow } from '../access/rules'
import { cleanUpload, deleteFiles, storeFiles } from '../hooks/photos'
import { defineCollection } from './define'
import { flag } from './fields/flag'

function webSize(name: string, width: number): ImageSize {
  return {
    name,
    width,
    withoutEnlargement: true,
    formatOptions: { format: 'webp', options: { effort: 2, quality: 72 } },
  }
}

/** A photo never changes, so its files can be cached for good. Staff reach it through what it illustrates. */
export const Photos = defineCollection({
  slug: 'photos',
  labels: { singular: 'Foto', plural: 'Fotos' },
  admin: { hidden: true },
  access: allow({ read: 'serve', create: 'serve', delete: 'serve' }),
  hooks: {
    beforeOperation: [cleanUpload],
    beforeChange: [storeFiles],
    beforeDelete: [deleteFiles],
    afterDelete: [refreshSite],
  },
  upload: {
    disableLocalStorage: true,
    handlers: [(_, { params }) => servePhoto(params.filename)],
    mimeTypes: PHOTO_TYPES,
    imageSizes: [webSize('small', 360), webSize('medium', 720), webSize('large', 1200)],
    adminThumbnail: 'small',
    pasteURL: false,
    crop: false,
    focalPoint: false,
  },
  fields: [flag('sample')],
})
