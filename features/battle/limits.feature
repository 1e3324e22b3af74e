@battle
Feature: The limits of fighters and parties
  A breach names the fighter, the field and the range.

  Scenario Outline: A fighter at a limit is accepted
    Given the parties:
      | party | name   | hp   | strength   | dexterity   |
      | 1     | <name> | <hp> | <strength> | <dexterity> |
      | 2     | Bob    | 10   | 10         | 10          |
    Then the fighters are:
      | name   | hp   | strength   | dexterity   |
      | <name> | <hp> | <strength> | <dexterity> |
      | Bob    | 10   | 10         | 10          |

    Examples:
      | name            | hp      | strength | dexterity |
      | A               | 0       | 1        | 1         |
      | Fifteen letters | 1000000 | 255      | 255       |

  Scenario Outline: A fighter past a limit is refused
    When I try to field the parties:
      | party | name   | hp   | strength   | dexterity   |
      | 1     | <name> | <hp> | <strength> | <dexterity> |
      | 2     | Bob    | 10   | 10         | 10          |
    Then it is refused with "<breach>"
    And it is refused with "<range>"

    Examples:
      | name             | hp      | strength | dexterity | breach                           | range              |
      |                  | 10      | 10       | 10        | fighter 1 of party 1 has no name | 1 to 15 characters |
      | Sixteen letters! | 10      | 10       | 10        | Sixteen letters!                 | 1 to 15 characters |
      | Ann              | -1      | 10       | 10        | Ann (party 1) has hp -1          | 0 to 1,000,000     |
      | Ann              | 1000001 | 10       | 10        | Ann (party 1) has hp 1,000,001   | 0 to 1,000,000     |
      | Ann              | 10      | 0        | 10        | Ann (party 1) has strength 0     | 1 to 255           |
      | Ann              | 10      | 256      | 10        | Ann (party 1) has strength 256   | 1 to 255           |
      | Ann              | 10      | 10       | 0         | Ann (party 1) has dexterity 0    | 1 to 255           |
      | Ann              | 10      | 10       | 256       | Ann (party 1) has dexterity 256  | 1 to 255           |
      | Ann              | 10      | 2.5      | 10        | Ann (party 1) has strength 2.5   | a whole number     |

  Scenario: Parties of one and of six are accepted
    Given the parties:
      | party | name | hp | strength | dexterity |
      | 1     | Ann  | 10 | 10       | 10        |
      | 2     | B    | 10 | 10       | 10        |
      | 2     | C    | 10 | 10       | 10        |
      | 2     | D    | 10 | 10       | 10        |
      | 2     | E    | 10 | 10       | 10        |
      | 2     | F    | 10 | 10       | 10        |
      | 2     | G    | 10 | 10       | 10        |
    Then the size of party 1 is 1
    And the size of party 2 is 6

  Scenario: A party of seven is refused
    When I try to field the parties:
      | party | name | hp | strength | dexterity |
      | 1     | Ann  | 10 | 10       | 10        |
      | 2     | B    | 10 | 10       | 10        |
      | 2     | C    | 10 | 10       | 10        |
      | 2     | D    | 10 | 10       | 10        |
      | 2     | E    | 10 | 10       | 10        |
      | 2     | F    | 10 | 10       | 10        |
      | 2     | G    | 10 | 10       | 10        |
      | 2     | H    | 10 | 10       | 10        |
    Then it is refused with "party 2 has 7 fighters"
    And it is refused with "1 to 6 fighters"

  Scenario: An empty party is refused
    When I try to field the parties:
      | party | name | hp | strength | dexterity |
      | 1     | Ann  | 10 | 10       | 10        |
    Then it is refused with "party 2 has 0 fighters; give each party 1 to 6 fighters"

  Scenario: JSON may spell the equipment as the document does
    Given the parties of this file:
      """
      {
        "party1": [{ "name": "Ann", "hp": 9, "strength": 8, "dexterity": 7, "equipment": { "right": "sword" } }],
        "party2": [{ "name": "Bob", "hp": 9, "strength": 8, "dexterity": 7, "equiption": { "right": "axe" } }]
      }
      """
    Then the fighters are:
      | name | attack |
      | Ann  | 14     |
      | Bob  | 17     |
