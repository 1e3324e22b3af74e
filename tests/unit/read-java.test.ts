import { expect, test } from 'vitest';
import { operationsRunning } from '../../src/diagrams/class/activity.ts';
import { headingOf, ownerOf } from '../../src/diagrams/class/model.ts';
import { classesIn } from '../support/classes.ts';

const LIBRARY = {
  'lib/Item.java': `package lib;
    public sealed abstract class Item implements Comparable<Item>, Lendable permits Book {
      private static int count, sizes[];
      protected final @NonNull Map<String , /* kept */ List<Note>> notes = Map.of();
      Status status = Status.IN;
      protected Item(final String title, int... pages) {}
      public abstract int days();
      static <T> List<? extends T> all(T first, String rest[]) { return null; }
      public enum Status { IN { void odd() {} }, OUT; private int code; Status() {} }
    }`,
  'lib/Book.java': 'package lib; public final class Book extends Item { int days() { return 1; } }',
  'lib/Lendable.java': `package lib;
    interface Lendable extends Thing { int MOST = 3; int days(); default void renew() {} }
    interface Thing {}
    record Note<T extends Number>(T score, Note<T> reply) { Note {} }`,
};

test('Java says it all', async () => {
  const { boxes, relations, model } = await classesIn(LIBRARY);
  expect(boxes).toEqual({
    'abstract Item': [
      '- count: int $',
      '- sizes: int[] $',
      '# notes: Map<String, List<Note>>',
      '~ status: Status',
      '# Item(title: String, pages: int...)',
      '+ days(): int *',
      '~ all(first: T, rest: String[]): List<? extends T> $',
    ],
    'enumeration Status': ['+ IN', '+ OUT', '- code: int', '- Status()'],
    Book: ['~ days(): int'],
    'interface Lendable': ['+ MOST: int $', '+ days(): int *', '+ renew(): void'],
    'interface Thing': [],
    Note: ['- score: T', '- reply: Note<T>', '~ Note(score: T, reply: Note<T>)'],
  });
  expect(relations).toEqual([
    'Item implements Lendable',
    'Item association Note notes *',
    'Item association Status status 1',
    'Book extends Item',
    'Lendable extends Thing',
    'Note association Note reply 0..1',
    'Item nests Status',
  ]);
  const marked = model.classes.filter((info) => info.stereotypes);
  expect(marked.map((info) => `${info.stereotypes} ${headingOf(info)}`)).toEqual([
    'sealed,implements Comparable Item',
    'record Note<T extends Number>',
  ]);
  expect(ownerOf(model, 'Book', 'renew')).toBe('Lendable');
});

test('a multiplicity follows from the type and from the constructors', async () => {
  const { relations } = await classesIn({
    'Car.java': `class Part {} class Car {
      Part always, sometimes, removed = new Part(), late;
      Part[][] grid; Optional<Part> spare; Set<Part> set; Comparator<Part> order; Class<Part> kind;
      Car() { this(null); }
      Car(Part part) { this.always = part; sometimes = part; }
      Car(int size) { always = new Part(); }
      void strip() { removed = null; late = always; }
    }`,
  });
  expect(relations.map((one) => one.replace('Car association Part ', ''))).toEqual([
    'always 1',
    'sometimes 0..1',
    'removed 0..1',
    'late 0..1',
    'grid *',
    'spare 0..1',
    'set *',
  ]);
});

test("a name means the nearest class, and never a library's namesake", async () => {
  const { relations } = await classesIn({
    'a/List.java': 'package a; public class List {} class Entry {}',
    'a/Chains.java': `package a;
      class Stack { Node top; class Node { Node below; } }
      class Queue { Node first; class Node {} }`,
    'b/User.java': 'package b; import java.util.List; class User { List<Map.Entry<T, T>> all; }',
    'b/Other.java': 'package b; import a.List; class Other { List mine; }',
  });
  expect(relations).toEqual([
    'Stack association Node (Stack) top 0..1',
    'Node (Stack) association Node (Stack) below 0..1',
    'Queue association Node (Queue) first 0..1',
    'Other association List mine 0..1',
    'Stack nests Node (Stack)',
    'Queue nests Node (Queue)',
  ]);
});

test('a compact source file is a class, which depends on what it makes and calls', async () => {
  const { boxes, relations } = await classesIn({
    'Hello.java': `String name = """
        class Fake {""";
      void main() { Runnable job = new Runnable() { public void run() { Tools.say(new Dog()); } }; }`,
    'Tools.java': 'class Tools { static void say(Object it) {} } class Dog {}',
  });
  expect(boxes.Hello).toEqual(['~ name: String', '~ main(): void']);
  expect(relations).toEqual(['Hello dependency Dog', 'Hello dependency Tools']);
});

test('of several overloads, the one that runs is marked', async () => {
  const { model } = await classesIn({
    'A.java': 'class A { void add() {} void add(int n) {} void add(String text) {} }',
  });
  const info = model.classes[0]!;
  const running = { owner: 'A', operation: 'add', parameters: ['${text}'] };
  expect(operationsRunning(info, running)).toEqual([info.operations[2]]);
});
