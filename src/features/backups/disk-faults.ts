import { Refusal } from '@/domain/refusal'

const FAULTS: Partial<Record<string, string>> = {
  ENOSPC: 'el disco está lleno',
  EDQUOT: 'el disco está lleno',
  EFBIG: 'el disco no admite un archivo tan grande',
  EACCES: 'no hay permiso',
  EPERM: 'no hay permiso',
  EROFS: 'el disco es de solo lectura',
  ENOENT: 'la carpeta no existe',
  ENOTDIR: 'la carpeta no existe',
  EEXIST: 'hay un archivo donde debería haber una carpeta',
  EISDIR: 'hay una carpeta donde debería haber un archivo',
  ENAMETOOLONG: 'el nombre es demasiado largo',
}

/** A refusal for a failed write that a person can put right. Any other error is given back as it is. */
export function explainDiskFault(error: unknown, place: string): unknown {
  const { code = '', syscall } = error as NodeJS.ErrnoException
  const fault = syscall === 'connect' ? undefined : FAULTS[code]
  return fault ? new Refusal('disk', `No se puede escribir en ${place}: ${fault}.`) : error
}
