import { Refusal } from '@/domain/refusal'
import { fileResponse } from '@/platform/requests/download'
import { homePath } from '@/platform/settings/environment'
import { diskStorage } from '@/platform/storage/disk'
import { fileEndpoint } from '@/shop/as-staff'

export const guidePicture = fileEndpoint(
  '/guide/images/:name',
  'configure',
  'No se pudo leer la imagen',
  async ({ req }) => {
    const name = String(req.routeParams?.name)
    const picture = /^[\w-]+\.png$/.test(name) && (await diskStorage(homePath('docs/images')).get(name))
    if (!picture) throw new Refusal('not_found', 'La guía no tiene esa imagen')
    return fileResponse(picture, 'image/png', name, 'inline')
  },
)
