@maze-generator
Feature: Building the mesh
  Each open square gets a floor, a ceiling, and a wall quad on each side that is blocked.

  Background:
    Given a solid grid of 5 rows and 7 columns
    And the seed is 3

  Scenario: No quad is built before the maze is dug
    When I dig the maze
    Then the floor sub-mesh has 0 quads
    And the wall sub-mesh has 0 quads

  Scenario Outline: The quads of <place>
    When I build the mesh as far as <square>
    Then the quads of <square> are "floor, ceiling, <walls>"
    And the quads of <square> face into a hall 3.75 wide and 3.5 high

    Examples:
      | place      | square | walls              |
      | a corner   | (1,1)  | north, west        |
      | a corridor | (2,1)  | east, west         |
      | a dead end | (1,3)  | north, south, east |

  Scenario: The squares are built row by row
    When I build the mesh as far as (1,2)
    Then the quads of (1,3) are ""
    And these calls were made, in this order:
      | mesh.fromData           |
      | mesh.buildSquare(1, 1)  |
      | mesh.addFloor(1, 1)     |
      | mesh.addCeiling(1, 1)   |
      | mesh.addWall(1, 1, "N") |
      | mesh.addWall(1, 1, "W") |
      | mesh.buildSquare(1, 2)  |

  Scenario: The finished object has two sub-meshes and a tag
    When I build the mesh
    Then every hall has a floor, a ceiling and a quad on each blocked side
    And the floor sub-mesh has 22 quads
    And the wall sub-mesh has 24 quads
    And the mesh object is tagged "Generated"
    And the machine is in the state "generated"

  Scenario: A loop takes two wall quads away and brings a hall with two more
    Given the digger is to open 1 extra wall
    When I build the mesh
    Then the quads of (2,3) are "floor, ceiling, east, west"
    And the floor sub-mesh has 24 quads
    And the wall sub-mesh has 24 quads
