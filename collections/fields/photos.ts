import type { UploadField } from 'payload'

const PICKER = '/features/photos/staff/photo-field#PhotoField'

export function photoList(maxRows: number, description: string): UploadField {
  return {
    name: 'photos',
    label: 'Fotos',
    type: 'upload',
    relationTo: 'photos',
    hasMany: true,
    maxRows,
    admin: {
      description,
      disableListFilter: true,
      disableListColumn: true,
      components: { Field: PICKER },
    },
  }
}

export function onePhoto(name: string, label: string, description: string): UploadField {
  return {
    name,
    label,
    type: 'upload',
    relationTo: 'photos',
    admin: { description, components: { Field: PICKER } },
  }
}
