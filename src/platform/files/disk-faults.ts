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

/** The Spanish for a failure of the disk that a person can put right. */
export function diskFault(error: unknown): string | undefined {
  const { code = '', syscall } = error as NodeJS.ErrnoException
  return syscall === 'connect' ? undefined : FAULTS[code]
}

/** A refusal for a failed write that a person can put right. Any other error is given back as it is. */
export function explainDiskFault(error: unknown, place: string): unknown {
  const fault = diskFault(error)
  return fault ? new Refusal('disk', `No se puede escribir en ${place}: ${fault}.`) : error
}
