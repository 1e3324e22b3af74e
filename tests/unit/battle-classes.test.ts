import { expect, test } from 'vitest';
import { Equipment } from '../../machines/battle/classes/equipment.ts';
import { Event } from '../../machines/battle/classes/event.ts';
import { Party } from '../../machines/battle/classes/party.ts';
import { lineUp } from '../../machines/battle/line-up.ts';
import { attributeText, operationText } from '../../src/diagrams/class/model.ts';
import { lab } from '../../src/labs/battle/lab.ts';
import { battleOf } from '../support/battles.ts';

const accessors = (name: string, type: string, parameter = name.toLowerCase()) => [
  `+ get${name}(): ${type}`,
  `+ set${name}(${parameter}: ${type}): void`,
];

/** Every member that the class document lists, in its order, with its slips mended. */
const DOCUMENT = {
  Battle: [
    ...['- party1: Party', '- party2: Party', '- controller: ConsoleController'],
    ...['- view: ConsoleView', '- currentTime: int', '+ Battle()'],
    '+ executeNextEvent(ct: int, cont: ConsoleController): boolean',
    ...accessors('CurrentTime', 'int', 'ct'),
    ...['+ getParty1(): Party', '+ getParty2(): Party', '+ setView(v: ConsoleView): void'],
    '+ setController(c: ConsoleController): void',
  ],
  ConsoleController: [
    ...[
      '- battle: Battle',
      '- view: ConsoleView',
      '+ ConsoleController(b: Battle, v: ConsoleView)',
    ],
    ...['+ getCommand(f: Fighter): string', '- gameLoop(): void'],
  ],
  ConsoleView: [
    ...['- battle: Battle', '- controller: ConsoleController', '+ ConsoleView()'],
    ...['+ printParty(p: Party): void', '+ printFighter(f: Fighter): void'],
    ...['+ printEvent(e: Event): void', '+ printEquipment(eq: Equipment): void'],
    ...['+ printEventTypeMenu(f: Fighter): void', '+ printEnemySelectMenu(p: Party): void'],
    ...['+ printState(): void', '+ setBattle(b: Battle): void'],
    '+ setController(c: ConsoleController): void',
  ],
  Equipment: [
    ...['- head: string', '- armor: string', '- left: string', '- right: string'],
    '+ Equipment(head: string, armor: string, left: string, right: string)',
    ...['Head', 'Armor', 'Left', 'Right'].flatMap((slot) => accessors(slot, 'string')),
    ...['+ computeAtkMod(): int', '+ computeDefMod(): int', '+ computeEvaMod(): int'],
  ],
  Event: [
    ...['- attacker: Fighter', '- defender: Fighter', '- type: string'],
    '+ Event(atk: Fighter, def: Fighter, attackType: string)',
    ...['+ getAttacker(): Fighter', '+ getDefender(): Fighter', '+ getType(): string'],
    '+ execute(): string',
  ],
  Fighter: [
    ...['- name: string', '- hp: int', '- strength: int', '- dexterity: int'],
    ...['- timeOfMove: int', '- playable: boolean', '- equipment: Equipment'],
    ...accessors('Name', 'string'),
    ...accessors('Hp', 'int'),
    ...accessors('Strength', 'int', 'str'),
    ...accessors('Dexterity', 'int', 'dex'),
    ...['+ getAttack(): int', '+ getDefense(): int', '+ getEvade(): int'],
    '+ makeEvent(enemy: Party, currentTime: int, controller: ConsoleController): Event',
    ...['+ isAlive(): boolean', '+ getEventTypes(): string[]'],
  ],
  Party: [
    ...['- fighters: Fighter[]', '+ Party()', '+ isAlive(): boolean'],
    '+ getNextEvent(enemy: Party, ctime: int, c: ConsoleController): Event',
    ...['+ addFighter(fighter: Fighter): boolean', '+ getFighter(findex: int): Fighter'],
    '+ sizeOfParty(): int',
  ],
};

const fighters = () => lineUp(battleOf(lab.examples[0].text).timeline.momentAt(0).context.battle);

test("the extracted classes are the document's, with no member more or less", async () => {
  const { classes } = await lab.classes();
  const members = classes.map(({ name, attributes, operations }) => [
    name,
    [...attributes.map(attributeText), ...operations.map(operationText)],
  ]);
  expect(Object.fromEntries(members)).toEqual(DOCUMENT);
});

test('the associations have their multiplicities', async () => {
  const links = (await lab.classes()).relations
    .filter(({ kind }) => kind === 'association')
    .map(({ from, role, multiplicity, to }) => `${from}.${role} ${multiplicity} ${to}`);
  expect(links).toHaveLength(12);
  expect(links).toContain('Party.fighters 1..6 Fighter');
  expect(links).toContain('Fighter.equipment 1 Equipment');
});

test("a fighter's setters change its statistics, and hold to the limits", () => {
  const [aria] = fighters();
  aria.setName('Ariadne');
  aria.setHp(0);
  aria.setStrength(100);
  aria.setDexterity(50);
  expect([aria.getName(), aria.isAlive()]).toEqual(['Ariadne', false]);
  expect([aria.getAttack(), aria.getDefense(), aria.getEvade()]).toEqual([106, 28, 55]);
  expect(() => aria.setName('x'.repeat(16))).toThrow('1 to 15 characters');
  expect(() => aria.setHp(1_000_001)).toThrow('0 to 1,000,000');
  expect(() => aria.setStrength(0)).toThrow('1 to 255');
  expect(() => aria.setDexterity(256)).toThrow('1 to 255');
});

test('equipment follows its setters', () => {
  const gear = new Equipment('', '', '', '');
  gear.setHead('hood');
  gear.setArmor('plate');
  gear.setLeft('dagger');
  gear.setRight('Longsword');
  expect([gear.getHead(), gear.getArmor(), gear.getLeft(), gear.getRight()]).toEqual([
    'hood',
    'plate',
    'dagger',
    'Longsword',
  ]);
  expect([gear.computeAtkMod(), gear.computeDefMod(), gear.computeEvaMod()]).toEqual([9, 7, -1]);
});

test('a party takes six fighters and refuses a seventh', () => {
  const [party, [aria]] = [new Party(), fighters()];
  const added = Array.from({ length: 7 }, () => party.addFighter(aria));
  expect(added).toEqual([true, true, true, true, true, true, false]);
  expect(party.getFighter(5)).toBe(aria);
  expect(() => party.getFighter(6)).toThrow(RangeError);
});

test('only an Attack does anything', () => {
  const [aria, , goblin] = fighters();
  expect(new Event(aria, goblin, 'Taunt').execute()).toBe('nothing happens');
  expect(goblin.getHp()).toBe(24);
});
