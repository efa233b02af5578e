export const CREDIT_PATH = '/admin/vales'
export const FAMILY_CREDIT_PATH = '/cuenta?section=vale'
