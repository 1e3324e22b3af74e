@dungeon
Feature: Locked doors

  Background:
    Given the built-in dungeon example "corner-shop"

  Rule: Without the key

    Scenario Outline: "<line>" is refused
      When the adventurer types "east"
      And the adventurer types "<line>"
      Then the dungeon master says "<reply>"
      And that turn changed nothing in the dungeon

      Examples:
        | line         | reply                                          |
        | north        | The shed door is locked.                       |
        | unlock north | You need the shed key to unlock the shed door. |
        | lock north   | The shed door is already locked.               |
        | lock west    | The way west has no lock.                      |

  Rule: With the key

    Background:
      When the adventurer types these lines:
        | buy shed key |
        | east         |

    Scenario: The wrong thing does not fit
      When the adventurer types "unlock the door with the boots"
      Then the dungeon master says "You cannot unlock the shed door with the old boots."
      And that turn changed nothing in the dungeon

    Scenario: A door has one lock for both its sides
      When the adventurer types these lines:
        | unlock the door with the key |
        | north                        |
        | lock south                   |
        | south                        |
      Then the dungeon master says "The shed door is locked."
      And the adventurer is in "Shed"
