/** The smallest world that has one of everything: a pattern for a world of one's own. */
export const CORNER_SHOP = {
  title: 'The Corner Shop',
  inventory: [{ name: 'old boots', description: 'More hole than boot.', weight: 2, price: 10 }],
  goal: { item: 'lost cat', message: 'The cat pretends that it was never lost. You have won!' },
  locations: [
    {
      name: 'Corner Shop',
      description: 'Everything has a price on it.',
      exits: { east: 'Lane' },
      characters: [{ name: 'Mr Finch', description: '"Have you seen my cat?"' }],
      shop: [
        { name: 'lantern', description: 'It burns with a steady flame.', weight: 2, price: 25 },
        { name: 'shed key', description: 'Small and rusty.', weight: 1, price: 40 },
      ],
    },
    {
      name: 'Lane',
      description: 'Something is mewing to the north.',
      exits: { north: { to: 'Shed', door: 'shed door', key: 'shed key' } },
    },
    {
      name: 'Shed',
      description: 'Flowerpots, mostly broken.',
      items: [{ name: 'lost cat', description: 'It looks innocent.', weight: 4 }],
    },
  ],
};
