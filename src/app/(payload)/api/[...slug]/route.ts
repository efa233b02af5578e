import config from '@payload-config'
import { REST_DELETE, REST_GET, REST_PATCH, REST_POST, REST_PUT } from '@payloadcms/next/routes'

import { staffOnly } from '@/back-office/rest-gate'

export const GET = staffOnly(REST_GET(config))
export const POST = staffOnly(REST_POST(config))
export const PUT = staffOnly(REST_PUT(config))
export const PATCH = staffOnly(REST_PATCH(config))
export const DELETE = staffOnly(REST_DELETE(config))
