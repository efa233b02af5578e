export const COPY_PREVIEW_PATH = '/vista-previa/textos'

/** The key, among its owner's preferences in Payload, of the page copy that is being typed. */
export const COPY_DRAFT = 'copy-draft'
