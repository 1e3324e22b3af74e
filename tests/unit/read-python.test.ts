import { expect, test } from 'vitest';
import { headingOf } from '../../src/diagrams/class/model.ts';
import { classesIn } from '../support/classes.ts';

test('what Python states', async () => {
  const { boxes, relations, model } = await classesIn({
    'zoo.py': `
import abc, enum, typing
class Diet(enum.Enum):
    PLANTS = 1
    MEAT = auto()
class Named(Protocol):
    def greet(self, other: "Named", /, *more: int, loud=False, **rest) -> str: ...
@dataclass(frozen=True)
class Tag[T]:
    diet: Diet
    owner: typing.Optional["Animal"] = None
    either: Union[Diet, str] = ""
    made: ClassVar[int] = 0
    on_loss: Callable[[Animal], None] = print
class Animal(abc.ABC):
    legs = 4
    def __init__(this, tags: list[Tag]):
        this._tags = tags
        this.__age: float = 0
    @property
    def tags(self): return self._tags
    @tags.setter
    def tags(self, value): pass
    @abc.abstractmethod
    def sound(self): pass
    @staticmethod
    def count(kind: str) -> int: return 0
class Pet(Animal, Named):
    __slots__ = ("name",)
    class Bowl: pass
class Dog(Pet):
    def sound(self):
        self._tags = []
        return "woof"
`,
  });
  expect(boxes).toEqual({
    'enumeration Diet': ['+ PLANTS', '+ MEAT'],
    'interface Named': ['+ greet(other: Named, *more: int, loud: bool, **rest): str'],
    Tag: [
      '+ diet: Diet',
      '+ owner: typing.Optional[Animal]',
      '+ either: Union[Diet, str]',
      '+ made: int $',
      '+ on_loss: Callable[[Animal], None]',
    ],
    'abstract Animal': [
      '+ legs: int $',
      '# _tags: list[Tag]',
      '- __age: float',
      '+ tags: list[Tag]',
      '+ __init__(tags: list[Tag])',
      '+ sound() *',
      '+ count(kind: str): int $',
    ],
    'abstract Pet': ['+ name'],
    Bowl: [],
    Dog: ['+ sound(): str'],
  });
  expect(relations).toEqual([
    'Tag association Diet diet 1',
    'Tag association Animal owner 0..1',
    'Tag association Diet either 0..1',
    'Animal association Tag _tags *',
    'Pet extends Animal',
    'Pet implements Named',
    'Dog extends Pet',
    'Pet nests Bowl',
  ]);
  const tag = model.classes.find(({ name }) => name === 'Tag')!;
  expect([tag.stereotypes, headingOf(tag)]).toEqual([['dataclass'], 'Tag[T]']);
});

test('with no annotations, a field has the type of what flows into it', async () => {
  const { boxes, relations } = await classesIn({
    'main.py': `
from queue import Queue
from world.rooms import Room as Place, Cat, Dog
import tools
hall = Place("hall")
hall.link("north", Place(name="yard"))
for pet in [Cat(), Dog()]:
    hall.enter(pet)
tools.show(hall)
class Keeper:
    def __init__(self):
        self.jobs = Queue()
        self.unknown = None
`,
    'tools.py': 'def show(room):\n    def pad(): pass\n    return len(room.pets) / 2\n',
    'world/rooms.py': `
class Queue: pass
class Pet: pass
class Cat(Pet): pass
class Dog(Pet): pass
class Room:
    def __init__(self, name):
        self.name, self.exits, self.pets = name, {}, []
        self.last = None
        self.floor = [[0] * 3 for _ in range(3)]
    def link(self, way, room):
        self.exits[way] = room
        room.last = self
    def enter(self, pet):
        self.pets.append(pet)
        self.newest = pet
`,
  });
  expect(boxes).toMatchObject({
    Keeper: ['+ jobs', '+ unknown', '+ __init__()'],
    'module tools.py': ['+ show(room: Room): float', '- pad()'],
    Room: [
      '+ name: str',
      '+ exits: dict[str, Room]',
      '+ pets: list[Pet]',
      '+ last: Room | None',
      '+ floor: list[list[int]]',
      '+ newest: Pet',
      '+ __init__(name: str)',
      '+ link(way: str, room: Room)',
      '+ enter(pet: Pet)',
    ],
  });
  expect(relations).toEqual([
    'Cat extends Pet',
    'Dog extends Pet',
    'Room association Room exits *',
    'Room association Pet pets *',
    'Room association Room last 0..1',
    'Room association Pet newest 0..1',
    'main.py dependency Room',
    'main.py dependency Cat',
    'main.py dependency Dog',
    'main.py dependency tools.py',
  ]);
});

test('a list that holds itself, and a ring of parents, come to an end', async () => {
  const { boxes, relations } = await classesIn({
    'a.py':
      'class A(B):\n  def f(self):\n    self.x = [1]\n    self.x = [self.x]\nclass B(A): pass',
  });
  expect(boxes.A?.[0]).toMatch(/^\+ x: list\[/);
  expect(relations).toEqual(['A extends B']);
});
