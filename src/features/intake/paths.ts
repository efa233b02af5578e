export const INTAKE_PATH = '/admin/recepcion'
