@battleship @assignment
Feature: The Battleship assignment
  What any good bot does. They run the lab's own bot, unless they are given a student's to judge.

  Scenario: It sinks the fleet
    Given the built-in battleship example "classic"
    When the bot plays to the end
    Then the fleet is sunk in at most 10000 shots

  Scenario: It never shoots at a square twice
    Given the built-in battleship example "dealt"
    When the bot plays to the end
    Then no square has been shot at twice

  Scenario: It sinks ships that meet at their corners
    Given the built-in battleship example "corners"
    When the bot plays to the end
    Then the fleet is sunk in at most 225 shots
