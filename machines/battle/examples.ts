const HEADER = 'party,name,hp,strength,dexterity,playable,head,armor,left,right';
const table = (...rows: string[]): string => [HEADER, ...rows, ''].join('\n');

/** An example says who plays it, so that the choice made for another battle does not carry over. */
const options = { players: 'you' };

export const EXAMPLE_BATTLES = [
  {
    id: 'ambush',
    title: 'Ambush: you play Aria',
    options,
    text: table(
      '1,Aria,30,10,30,yes,hood,leather,buckler,sword',
      '1,Borin,36,12,14,no,helmet,chain mail,,axe',
      '2,Goblin,24,12,30,no,cap,,,dagger',
      '2,Orc,48,19,14,no,,leather,shield,club',
    ),
    demo: ['1', '1', '2', '2', '2', '2'].flatMap((enemy) => ['attack', enemy]),
  },
  {
    id: 'duel',
    title: 'Duel: speed against strength',
    options,
    text: table(
      '1,Fencer,40,12,32,no,,leather,dagger,sword',
      '2,Knight,56,14,12,no,helmet,chain mail,shield,axe',
    ),
  },
  {
    id: 'melee',
    title: 'Melee: six against six',
    options,
    text: table(
      '1,Aria,30,10,30,no,hood,leather,buckler,sword',
      '1,Borin,36,12,14,no,helmet,chain mail,,axe',
      '1,Cass,24,9,40,no,hood,leather,,bow',
      '1,Dunstan,40,13,6,no,helmet,plate,shield,sword',
      '1,Elowen,22,8,22,no,,robe,,staff',
      '1,Finn,26,9,48,no,cap,leather,dagger,dagger',
      '2,Goblin,24,12,30,no,cap,,,dagger',
      '2,Goblin,24,12,30,no,cap,,,dagger',
      '2,Orc,48,19,14,no,,leather,shield,club',
      '2,Orc archer,32,14,24,no,hood,leather,,bow',
      '2,Shaman,22,9,18,no,hood,robe,,staff',
      '2,Troll,90,26,6,no,,,,club',
    ),
  },
] as const;
