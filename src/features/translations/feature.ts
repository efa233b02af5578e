import type { CollectionConfig, GlobalConfig } from 'payload'

import { faults } from '@/domain/faults'
import type { Feature } from '@/shop/feature'

const beforeDocumentControls = ['/features/translations/staff/basque-form#BasqueForm']

const IN_TWO_LANGUAGES: Partial<CollectionConfig> = {
  admin: { components: { edit: { beforeDocumentControls } } },
}

function inTwoLanguages({ admin, ...global }: GlobalConfig): GlobalConfig {
  const elements = { beforeDocumentControls, ...admin?.components?.elements }
  return { ...global, admin: { ...admin, components: { ...admin?.components, elements } } }
}

/** The Basque of the owner's own texts. */
export const translations: Feature = {
  views: [
    {
      path: '/sin-traducir',
      title: 'Sin traducir',
      needs: 'configure',
      setting: {
        group: 'site',
        order: 60,
        icon: 'Languages',
        about: 'Tus textos que aún no están en euskera.',
      },
      screen: '/features/translations/staff/untranslated-screen#UntranslatedScreen',
    },
  ],
  collections: { codes: IN_TWO_LANGUAGES, products: IN_TWO_LANGUAGES, 'legal-texts': IN_TWO_LANGUAGES },
  configure: (config) => ({ ...config, globals: config.globals?.map(inTwoLanguages) }),
  texts: [faults],
}
