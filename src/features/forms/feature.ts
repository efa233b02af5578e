import type { CollectionConfig, GlobalConfig } from 'payload'

import type { Feature } from '@/shop/feature'

const OURS = '/features/forms/staff/save-buttons'

const NEW_RECORD_TITLE = '/features/forms/staff/new-record-title#NewRecordTitle'

const BUTTONS = {
  SaveButton: `${OURS}#SaveButton`,
  PublishButton: `${OURS}#DraftAndPublishButtons`,
  SaveDraftButton: `${OURS}#NoButton`,
}

/** Every generated form saves through `useSave`. A collection that brings its own buttons calls it too. */
function withOurControls({ admin, ...collection }: CollectionConfig): CollectionConfig {
  const own = admin?.components?.edit
  const beforeDocumentControls = [NEW_RECORD_TITLE, ...(own?.beforeDocumentControls ?? [])]
  const edit = { ...BUTTONS, ...own, beforeDocumentControls }
  return { ...collection, admin: { ...admin, components: { ...admin?.components, edit } } }
}

function withGlobalSaveButtons({ admin, ...global }: GlobalConfig): GlobalConfig {
  const elements = { ...BUTTONS, ...admin?.components?.elements }
  return { ...global, admin: { ...admin, components: { ...admin?.components, elements } } }
}

/** Payload's generated forms, saving only what changed. */
export const forms: Feature = {
  configure: (config) => ({
    ...config,
    collections: config.collections?.map(withOurControls),
    globals: config.globals?.map(withGlobalSaveButtons),
  }),
}
