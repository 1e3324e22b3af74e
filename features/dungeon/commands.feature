@dungeon
Feature: A line becomes a Command object
  The handler parses the line, looks its label up in a table, and calls execute on what it finds.

  Background:
    Given the built-in dungeon example

  Scenario: The phases of a turn
    Then the machine is in the state "welcome"
    When the adventurer types "go north"
    Then these calls were made, in this order:
      | master.welcome                    |
      | master.handleTurn("go north")     |
      | handler.processTurn("go north")   |
      | parser.parse("go north")          |
      | handler.lookUp("go")              |
      | move.execute({go, north}, player) |
      | here.containsExit("north")        |
      | player.walk(north)                |
    And the machine is in the state "exploring"
    And the machine is in the state "waiting"

  Scenario Outline: "<line>" runs the <command>
    When the adventurer types "<line>"
    Then the handler looked up the <command>

    Examples:
      | line      | command          |
      | move east | MoveCommand      |
      | go east   | MoveCommand      |
      | east      | MoveCommand      |
      | look      | LookCommand      |
      | pick      | TakeCommand      |
      | get       | TakeCommand      |
      | take      | TakeCommand      |
      | inventory | InventoryCommand |
      | list      | InventoryCommand |
      | ?         | HelpCommand      |

  Scenario Outline: Case and filler words do not count in "<line>"
    When the adventurer types "<line>"
    Then the adventurer is in "Courtyard"

    Examples:
      | line                    |
      | GO North                |
      | N                       |
      | Please go to the north! |
      | go to the courtyard     |

  Scenario Outline: "<line>" gets help and changes nothing
    When the adventurer types "<line>"
    Then the dungeon master says '<reply>'
    And that turn changed nothing in the dungeon

    Examples:
      | line       | reply                            |
      | go         | Go where? Exits: north and east. |
      | take       | Take what?                       |
      | drop       | Drop what? You carry nothing.    |
      | unlock     | Unlock what?                     |
      | go west    | There is no exit west here.      |
      | go nroth   | Did you mean "north"?            |
      | lok        | Did you mean "look"?             |
      | xyzzy      | Type "help" for the commands.    |
      | buy anvil  | You can buy only in a shop.      |
      | exit north | To stop, type "quit".            |

  Scenario Outline: Look at <what>
    When the adventurer types "<line>"
    Then the dungeon master says "<reply>"

    Examples:
      | what         | line        | reply                                 |
      | the location | look        | Gatehouse. Ivy has been holding       |
      | an exit      | look north  | The way north leads to the Courtyard. |
      | a character  | look at Odo | I sold my key to the pedlar.          |

  Scenario: Help is made from the command table
    When the adventurer types "help"
    Then the dungeon master says "take/get/pick ITEM: pick something up"
    And the dungeon master says "unlock EXIT [with KEY]: unlock a door"

  Scenario: Quit is a command whose response says finished
    When the adventurer types "quit"
    Then the adventure has been abandoned
    And the machine is in the state "finished"
