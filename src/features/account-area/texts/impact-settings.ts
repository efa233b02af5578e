// Only staff read these, so they have no other language.
export const words = {
  title: 'Ajustes de impacto',
  lead: 'Solo los ve el personal. Valen para todas las familias y se guardan al salir de cada campo.',
  fields: {
    litresPerGarment: {
      label: 'Agua por prenda (litros)',
      hint: '2.700 L es la huella de una camiseta de algodón de adulto. Para una prenda de bebé serían defendibles unos 300.',
    },
    co2GramsPerGarment: {
      label: 'CO₂ por prenda (kg)',
      hint: '6 kg es también una cifra de ropa de adulto. Para una prenda de bebé serían defendibles unos 0,5.',
    },
    garmentsPerFamily: {
      label: 'Prendas por familia',
      hint: 'Cuántas prendas cuentan como una familia ayudada.',
    },
  },
  changedMeanwhile: ({ stored, typed }: Record<'stored' | 'typed', string>) =>
    `Ha cambiado mientras tanto: ahora aparece ${stored}. Pulsa Intro para que quede ${typed}.`,
  done: 'Configuración actualizada',
  broken: 'Error al actualizar la configuración',
}
