export const SEARCH_PATH = '/admin/buscar'
