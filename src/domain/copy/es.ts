/** Shops store these words and find their Basque by them, so rewording one leaves an older shop's in Spanish. */
export const es = {
  home: {
    kicker: 'Segunda mano, de 0 a 36 meses',
    title: 'Ropa de bebé con otra vida por delante',
    lead: 'Prendas únicas, lavadas y revisadas una a una, por mucho menos de lo que cuestan nuevas. Y cuando se queden pequeñas, te las compramos.',
    benefitsTitle: 'Crecen en semanas. Su ropa dura años.',
    benefits: [
      {
        title: 'Lista para estrenar otra vez',
        text: 'Cada prenda pasa por nuestras manos: la lavamos, la desinfectamos y repasamos costuras, botones y automáticos.',
      },
      {
        title: 'Buena ropa a buen precio',
        text: 'Las marcas y los tejidos que te gustan, sin pagar de nuevo por algo que se va a poner tres meses.',
      },
      {
        title: 'Lo que ves es lo que hay',
        text: 'La etiqueta dice en qué estado está cada prenda. Si no te encaja, tienes 30 días para devolverla.',
      },
    ],
    instagram: {
      title: 'Los lunes, asómate',
      text: 'Cada lunes colgamos ropa nueva. Como de casi todo hay una sola unidad, quien la ve antes se la lleva.',
    },
    about: 'Ropa de bebé de segunda mano, de 0 a 36 meses, lavada y revisada prenda a prenda.',
  },
  arrivals: {
    title: 'Recién colgado en el perchero',
    lead: 'Cada lunes llegan novedades a la tienda. Son prendas únicas: si una te gusta, pregúntanos antes de que vuele.',
    categoriesTitle: 'En la tienda hay mucho más',
    categories: [
      { title: 'Bodies y básicos', text: 'De manga larga y corta, para tener siempre uno limpio.' },
      { title: 'Pijamas y peleles', text: 'Suaves, ya lavados y con todos sus automáticos.' },
      { title: 'Vestidos y conjuntos', text: 'Muchos se pusieron una sola vez, para la foto.' },
      { title: 'Punto y abrigo', text: 'Chaquetas, jerséis y buzos para el sirimiri.' },
    ],
  },
  outlet: {
    title: 'Outlet: hasta un 50\u00a0% menos',
    lead: 'La misma ropa, igual de limpia y revisada, a un precio todavía más pequeño.',
    explanation: {
      title: '¿Por qué está rebajado?',
      text: 'Porque cambia la temporada o necesitamos sitio en el perchero, no porque esté peor. El precio tachado es el que tenía antes en nuestra tienda.',
    },
    examples: { bodysuit: 'Un body', dress: 'Un vestido', coat: 'Un abrigo' },
    stockNote: 'Existencias limitadas: de cada prenda suele haber una sola unidad.',
  },
  sell: {
    title: 'Lo que ya no le vale, vale',
    lead: 'Tráenos la ropa que se le ha quedado pequeña. La valoramos prenda a prenda, te hacemos una oferta y tú decides.',
    steps: [
      {
        title: 'Trae tu bolsa',
        text: 'Ven sin cita, con la ropa en una bolsa o caja cerrada que lleve tu nombre y apellido.',
      },
      {
        title: 'La valoramos',
        text: 'Miramos cada prenda con calma. Tardamos al menos una semana, y hasta un mes cuando hay mucho trabajo.',
      },
      {
        title: 'Tú decides',
        text: 'Te decimos el importe en tu cuenta de la web o por WhatsApp. Lo aceptas o lo rechazas, sin compromiso.',
      },
      {
        title: 'Cobras',
        text: 'En efectivo o por transferencia. Lo que no nos quedemos, lo recoges o lo llevamos a reciclar.',
      },
    ],
    accepted: [
      { title: 'Ropa de bebé de 0 a 36 meses' },
      { title: 'Limpia y sin olores' },
      { title: 'Con sus botones, cremalleras y automáticos' },
      { title: 'De temporada, que se paga mejor' },
    ],
    refused: [
      { title: 'Prendas con manchas o rotos' },
      { title: 'Ropa con bolitas o muy desgastada' },
      { title: 'Calzado' },
      { title: 'Disfraces' },
    ],
    caveat: {
      title: 'Puede que no nos quedemos con todo',
      text: 'Elegimos según el estado, la temporada y lo que ya hay en la tienda. Que una prenda no entre no quiere decir que esté mal.',
    },
    invitation: {
      title: '¿Un cajón lleno de ropa que ya no le vale?',
      text: 'Métela en una bolsa con tu nombre y tráela sin cita. La valoramos y te la pagamos en efectivo o por transferencia.',
    },
  },
  how: {
    title: 'De una bolsa a tu bebé, en cinco pasos',
    lead: 'Ninguna prenda llega al perchero tal como entró. Esto es lo que hacemos con todas, sin excepción.',
    steps: [
      {
        title: 'Selección',
        text: 'Abrimos cada bolsa y miramos las prendas una a una, del derecho y del revés. Solo siguen las que le pondríamos a un bebé nuestro.',
      },
      { title: 'Lavado', text: 'Las lavamos todas, aunque lleguen limpias, según lo que pide cada tejido.' },
      {
        title: 'Desinfección',
        text: 'Después del lavado las desinfectamos, porque van a estar sobre una piel muy delicada.',
      },
      {
        title: 'Reparación',
        text: 'Afianzamos botones, repasamos costuras y comprobamos que cremalleras y automáticos cierran bien.',
      },
      {
        title: 'Etiquetado',
        text: 'Cada una sale con su talla, su precio y su estado, para que sepas qué te llevas.',
      },
    ],
    grades: {
      excellent: 'Sin señales de uso. Se puso muy poco, o ni llegó a estrenarse.',
      veryGood: 'Con señales de uso mínimas, de las que hay que buscar. Conserva el color y la forma.',
      good: 'Se nota que se ha usado y lavado, pero no tiene manchas ni rotos. Perfecta para el día a día.',
      note: 'Sea cual sea su estado, todas las prendas se lavan y se desinfectan igual.',
    },
    values: [
      {
        title: 'Cuidado',
        text: 'Detrás de cada prenda hay una familia que la guardó con cariño. La tratamos igual.',
      },
      {
        title: 'Seguridad',
        text: 'Nada de botones flojos ni cierres que fallan. Si dudamos de una prenda, no se vende.',
      },
      {
        title: 'Transparencia',
        text: 'Te decimos cómo está lo que compras y cuánto te pagamos por lo que traes, antes de que decidas.',
      },
    ],
    closing: {
      title: 'Ahora que sabes cómo lo hacemos',
      text: 'Mira lo que acaba de llegar, rebusca en el outlet o tráenos lo que ya no usáis.',
    },
  },
  why: {
    title: 'Su ropa se queda pequeña, no vieja',
    lead: 'En sus tres primeros años pasa por siete tallas. Casi toda esa ropa se queda pequeña cuando todavía está como nueva.',
    benefits: [
      {
        title: 'Gastas menos',
        text: 'Vistes a tu bebé con ropa buena por una parte de su precio, talla tras talla.',
      },
      {
        title: 'Aprovechas lo que ya existe',
        text: 'Esta ropa ya está fabricada. Usarla otra vez no pide más algodón, ni más tinte, ni otro viaje en barco.',
      },
      {
        title: 'Sabes cómo envejece',
        text: 'Si ha pasado por la lavadora y sigue bonita, ya ha demostrado que no encoge ni destiñe.',
      },
      {
        title: 'Se queda en el barrio',
        text: 'Lo que pagas vuelve a familias de aquí y mantiene abierta una tienda pequeña.',
      },
    ],
    myths: [
      {
        title: 'La ropa usada no es higiénica',
        text: 'Lavamos y desinfectamos todas las prendas antes de colgarlas, tengan el estado que tengan.',
      },
      {
        title: 'Estará gastada',
        text: 'Un bebé lleva cada talla unas semanas. Lo que tiene manchas, rotos o bolitas no pasa de la selección.',
      },
      {
        title: 'No habrá dónde elegir',
        text: 'Llega ropa de muchas casas, marcas y estilos, y el perchero cambia cada lunes.',
      },
    ],
    environment: {
      title: 'Lo que cuesta hacer una prenda nueva',
      text: 'Cultivar, hilar, teñir y transportar consume agua y energía. Cuanto más se usa una prenda, más se reparte ese coste.',
    },
    family: [
      {
        title: 'Armarios con sitio',
        text: 'Lo que se queda pequeño vuelve a la tienda en vez de acabar en el trastero.',
      },
      { title: 'Manchas sin drama', text: 'El puré de zanahoria duele menos en un body de cuatro euros.' },
      { title: 'Una buena costumbre', text: 'Crecen viendo que las cosas se cuidan y pasan a otras manos.' },
    ],
  },
  contact: {
    title: 'Pásate o escríbenos',
    lead: 'Ven sin cita, a comprar o a dejar tu bolsa. Y si tienes una duda o buscas una talla, pregúntanos.',
    form: {
      title: 'Déjanos un mensaje',
      text: 'Lo leemos en la tienda y te contestamos en cuanto el mostrador nos deja.',
    },
  },
  faqs: {
    buying: [
      {
        title: '¿Puedo comprar por la web?',
        text: 'La web es nuestro escaparate: la compra se hace en la tienda, donde puedes ver y tocar la prenda. Si te gusta una, escríbenos con su referencia y te decimos si sigue aquí.',
      },
      {
        title: '¿La ropa está lavada?',
        text: 'Sí. Todas las prendas se lavan y se desinfectan antes de ponerse a la venta, sea cual sea su estado.',
      },
      {
        title: '¿Qué tallas tenéis?',
        text: 'De 0 a 36 meses. De cada prenda suele haber una sola unidad, así que no podemos pedir otra talla.',
      },
      {
        title: '¿Cuándo llega ropa nueva?',
        text: 'Todos los lunes. En la web enseñamos una parte; en la tienda hay bastante más.',
      },
      {
        title: '¿Puedo devolver una prenda?',
        text: 'Sí, durante 30 días, si está sin usar, conserva la etiqueta y traes el tique.',
      },
    ],
    selling: [
      {
        title: '¿Tengo que pedir cita?',
        text: 'No. Ven en horario de tienda con la ropa en una bolsa o caja cerrada, con tu nombre y apellido.',
      },
      {
        title: '¿Qué ropa aceptáis?',
        text: 'Ropa de bebé de 0 a 36 meses, limpia y sin manchas, rotos, bolitas, olores ni mucho desgaste. No aceptamos calzado ni disfraces.',
      },
      {
        title: '¿Cuánto tarda la valoración?',
        text: 'Al menos una semana, y hasta un mes en épocas de mucho trabajo. Puedes ver cómo va desde tu cuenta.',
      },
      {
        title: '¿Cuánto me vais a pagar, y cómo?',
        text: 'Depende de la prenda, de su estado y de la época: la ropa de temporada se paga mejor. Te decimos el importe en tu cuenta o por WhatsApp y, si lo aceptas, cobras en efectivo o por transferencia.',
      },
      {
        title: '¿Qué pasa con lo que no os quedáis?',
        text: 'Lo eliges tú: pasas a recogerlo o lo llevamos a reciclar. Si rechazas la oferta, te devolvemos la bolsa entera.',
      },
    ],
  },
  figures: {
    garments: { value: '+3.500', text: 'prendas con una segunda vida' },
    families: { value: '+140', text: 'familias que ya confían en la tienda' },
    love: { value: '100 %', text: 'hecho con amor' },
    cheaper: { value: 'Hasta un 70 %', text: 'más barata que la ropa nueva' },
    monthly: { value: '+50', text: 'prendas nuevas cada mes' },
    saving: { value: '400-600 €', text: 'de ahorro medio al año por familia' },
    water: { value: '2.700 L', text: 'de agua ahorrados por prenda' },
    carbon: { value: '6 kg', text: 'de CO₂ evitados por prenda' },
    footprint: { value: '92 %', text: 'menos de huella de carbono' },
    textileWater: {
      value: '93.000',
      text: 'millones de metros cúbicos de agua usa el sector textil cada año',
    },
    wastewater: { value: '20 %', text: 'de las aguas residuales se atribuye al textil' },
    note: 'Son estimaciones generales del sector textil, no mediciones de nuestra tienda. Las cifras por prenda se refieren a ropa de adulto; en la de bebé son menores.',
  },
  wanted: {
    note: 'Lo que mejor nos viene es la ropa de esta temporada y de la que está a punto de empezar.',
    pausedNote:
      'Tenemos muchas bolsas por valorar y queremos hacerlo bien. Guarda la tuya unas semanas: avisaremos aquí en cuanto volvamos a recoger.',
  },
  messagingHours: 'De lunes a viernes, de 9:00 a 20:00',
}
