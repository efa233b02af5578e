import type { CollectionConfig, GlobalConfig } from 'payload'

const OURS = '/features/forms/save-buttons'

const BUTTONS = {
  SaveButton: `${OURS}#SaveButton`,
  PublishButton: `${OURS}#DraftAndPublishButtons`,
  SaveDraftButton: `${OURS}#NoButton`,
}

/** Every generated form saves through `useSave`. A collection that brings its own buttons calls it too. */
export function withSaveButtons({ admin, ...collection }: CollectionConfig): CollectionConfig {
  const edit = { ...BUTTONS, ...admin?.components?.edit }
  return { ...collection, admin: { ...admin, components: { ...admin?.components, edit } } }
}

export function withGlobalSaveButtons({ admin, ...global }: GlobalConfig): GlobalConfig {
  const elements = { ...BUTTONS, ...admin?.components?.elements }
  return { ...global, admin: { ...admin, components: { ...admin?.components, elements } } }
}
