/** Three puzzles in a row: too little gold, a locked gate, and a load of exactly the limit. */
export const SILENT_BELL = {
  title: 'The Silent Bell',
  welcome:
    'The castle bell has lost its clapper, and school cannot end until it rings. Look at people for hints.',
  start: 'Gatehouse',
  goal: {
    location: 'Belfry',
    item: 'bell clapper',
    message: 'You hang the clapper and haul on the rope. BONG! School is out. You have won!',
  },
  locations: [
    {
      name: 'Gatehouse',
      description: 'Ivy has been holding the portcullis up for years.',
      exits: { north: 'Courtyard', east: 'Herb Garden' },
      characters: [
        {
          name: 'Odo the porter',
          description:
            '"Something small and scaly dragged it through the kitchen," says Odo. "I would go after it, but I sold my key to the pedlar."',
        },
      ],
    },
    {
      name: 'Courtyard',
      description: 'Scorched paw prints cross the cobbles, heading east.',
      exits: { north: 'Great Hall', east: 'Kitchen', west: 'Market Stall' },
    },
    {
      name: 'Market Stall',
      description: 'A sign reads: WE BUY ALMOST ANYTHING.',
      characters: [
        {
          name: 'Mab the pedlar',
          description: '"No haggling," says Mab. "But I pay well for silver, and for saffron."',
        },
      ],
      shop: [
        { name: 'iron key', description: 'Its label says CRYPT.', weight: 1, price: 120 },
        { name: 'lantern', description: 'Guaranteed to work by day.', weight: 2, price: 15 },
        { name: 'anvil', description: 'A bargain, if you can lift it.', weight: 40, price: 5 },
      ],
    },
    {
      name: 'Kitchen',
      description: 'Every pot is licked clean. A warm draught blows from the east.',
      exits: {
        south: 'Herb Garden',
        east: {
          to: 'Crypt',
          door: 'iron gate',
          key: 'iron key',
          description: 'The bars are just far enough apart for a very small dragon.',
        },
      },
      items: [
        { name: 'silver goblet', description: 'Only slightly chewed.', weight: 2, price: 50 },
      ],
    },
    {
      name: 'Herb Garden',
      description: 'The thyme has run out, and the mint has made a fortune.',
      items: [{ name: 'jar of saffron', description: 'Red gold.', weight: 1, price: 30 }],
    },
    {
      name: 'Great Hall',
      description: 'Two hundred pupils are still copying from the board.',
      exits: {
        west: 'Library',
        east: {
          to: 'Belfry',
          door: 'brass door',
          key: 'brass key',
          description: 'A note on it says: KEY ON LOAN TO THE LIBRARY.',
        },
      },
      characters: [
        {
          name: 'Professor Drone',
          description: '"And finally," says the professor, for the ninth time.',
        },
      ],
    },
    {
      name: 'Library',
      description: 'The librarian has never enjoyed a week so much.',
      items: [
        { name: 'brass key', description: 'It was being used as a bookmark.', weight: 1 },
        {
          name: 'book of dragons',
          description: 'Page 1: "A teething dragon chews bronze, then sleeps through anything."',
          weight: 3,
          price: 10,
        },
      ],
    },
    {
      name: 'Crypt',
      description: 'Former head teachers rest here. Something to the south is snoring.',
      exits: { south: 'Dragon Nest' },
    },
    {
      name: 'Dragon Nest',
      description: 'A heap of spoons, bells and lost homework.',
      characters: [
        { name: 'Ember the dragon', description: 'Fast asleep, with one new tooth showing.' },
      ],
      items: [{ name: 'bell clapper', description: 'Solid bronze, with tooth marks.', weight: 9 }],
    },
    { name: 'Belfry', description: 'The great bell hangs overhead with nothing to say.' },
  ],
};
