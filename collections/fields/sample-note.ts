import type { UIField } from 'payload'

/** Tells whoever opens a sample's form what saving a change does to it. */
export function sampleNote(exception?: string): UIField {
  return {
    name: 'sampleNote',
    type: 'ui',
    admin: {
      condition: ({ sample }) => sample === true,
      disableListColumn: true,
      components: { Field: { path: '/ui/admin/sample-marks#SampleNote', clientProps: { exception } } },
    },
  }
}
