export const ALREADY_SOLD =
  'Parte de esta ropa ya se vendió cuando aceptaste la oferta anterior. Habla con la tienda y lo resolvemos.'
