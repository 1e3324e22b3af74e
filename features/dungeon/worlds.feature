@dungeon
Feature: Worlds

  Scenario: The Silent Bell can be won
    Given the built-in dungeon example
    When the adventurer types these lines:
      | east           |
      | take saffron   |
      | north          |
      | west           |
      | west           |
      | sell saffron   |
      | buy iron key   |
      | east           |
      | east           |
      | unlock gate    |
      | east           |
      | south          |
      | take clapper   |
      | north          |
      | west           |
      | west           |
      | north          |
      | west           |
      | take brass key |
    Then the dungeon master says "Drop something first."
    When the adventurer types these lines:
      | drop iron key  |
      | take brass key |
      | east           |
      | unlock east    |
      | east           |
    Then the adventure is won
    And the dungeon master says "School is out."
    And the result has:
      | location | Belfry |
      | gold     | 4      |
      | finished | true   |

  Scenario: An exit to nowhere
    When I try to open this dungeon file:
      """
      { "locations": [{ "name": "Hall", "exits": { "north": "Atic" } }, { "name": "Attic" }] }
      """
    Then it is refused with 'the exit north of "Hall" leads to "Atic"'
    And it is refused with 'did you mean "Attic"?'

  Scenario: A key that does not exist
    When I try to open this dungeon file:
      """
      {
        "locations": [
          { "name": "Hall", "exits": { "up": { "to": "Attic", "key": "bone key" } } },
          { "name": "Attic" }
        ]
      }
      """
    Then it is refused with 'the exit up of "Hall" has the key "bone key", but there is no such item'
