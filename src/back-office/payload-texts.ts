import type { DefaultTranslationsObject } from '@payloadcms/translations'

type Rewording = { [Group in keyof DefaultTranslationsObject]?: Partial<DefaultTranslationsObject[Group]> }

/** Payload's Spanish mixes «usted» with «tú» and has mistranslations. These are the ones that staff can meet. */
export const PAYLOAD_TEXTS = {
  general: {
    aboutToDelete: 'Vas a eliminar <1>{{title}}</1>. No se puede deshacer.',
    // Without a plural {{label}}, which is also the list's title: «Gestión de Productos».
    aboutToDeleteCount_many: 'Vas a eliminar los {{count}} registros marcados. No se puede deshacer.',
    aboutToDeleteCount_one: 'Vas a eliminar el registro marcado. No se puede deshacer.',
    aboutToDeleteCount_other: 'Vas a eliminar los {{count}} registros marcados. No se puede deshacer.',
    backToDashboard: 'Volver al inicio',
    clear: 'Borrar',
    dashboard: 'Hoy',
    deletedCountSuccessfully: 'Registros eliminados: {{count}}',
    documentOutOfDate: 'Alguien ha guardado cambios desde que lo abriste. Vuelve a cargarlo para verlos.',
    false: 'No',
    filterWhere: 'Mostrar solo donde',
    noLabel: '—',
    noResultsDescription: 'Todavía no hay nada, o nada coincide con lo que buscas.',
    noResultsFound: 'No hay resultados',
    selectAll: 'Seleccionar todos {{count}}',
    selectedCount: 'Marcados: {{count}}',
    selectValue: 'Elige…',
    successfullyCreated: '{{label}} creado',
    true: 'Sí',
    untitled: 'Nuevo',
  },
  error: {
    correctInvalidFields: 'Revisa los campos marcados.',
    documentNotFound: 'No existe el registro {{id}}. Puede que se haya eliminado.',
    followingFieldsInvalid_one: 'Revisa este campo:',
    followingFieldsInvalid_other: 'Revisa estos campos:',
    insufficientClipboardPermissions: 'El navegador no deja usar el portapapeles. Revisa sus permisos.',
    unableToDeleteCount: 'No se han podido eliminar {{count}} de {{total}}.',
  },
  fields: { collapseAll: 'Plegar todo', showAll: 'Desplegar todo' },
  validation: { requiresNoMoreThan: 'Caben {{count}} como mucho.' },
  version: {
    aboutToPublishSelection: 'Vas a publicar los textos marcados.',
    aboutToRestore: 'El texto volverá a quedar como estaba el {{versionDate}}.',
    aboutToRevertToPublished: 'Se descartará el borrador y quedará el texto publicado.',
    aboutToUnpublish: 'Vas a retirar este texto de la web.',
    aboutToUnpublishSelection: 'Vas a retirar de la web los textos marcados.',
    currentlyPublished: 'Publicada ahora',
    previouslyDraft: 'Fue un borrador',
  },
} satisfies Rewording
